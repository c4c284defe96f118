// Controls for every option of every part of the recipe.

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type Document, isTable, type Path, type Table } from "../recipe/document";
import { type Option, optionAt, optionsAt } from "../recipe/schema";
import { parsed } from "../state/design";
import { recipe } from "../state/results";
import { Control } from "./control";

/** These say what a part is, or make no difference to the tiles. */
const NOT_TUNED = ["use", "name", "version", "tileset", "min_size", "chunk_size", "art", "example"];
const ON_EVERY_STAGE = ["repeat", "districts", "odds", "where", "when"];
/** These are tables, but short enough to type in one field. */
const TYPED_TABLES = ["props", "where", "when", "set"];
/** The keys under which a table holds more parts. */
const PARTS = ["stage", "one_of", "biome", "terrain", "things", "landmark", "stairs", "require", "recipe"];

interface Props {
  document: Document;
  path: Path;
}

function tunable({ document, path }: Props): Option[] {
  const isTuned = ({ key, isSection }: Option) =>
    (!isSection || TYPED_TABLES.includes(key)) &&
    !NOT_TUNED.includes(key) &&
    !(key === "size" && path.length === 0) &&
    !(key === "recipe" && isTable(document.at([...path, key]))) &&
    !(key === "odds" && path.at(-2) !== "one_of");
  const rank = ({ key }: Option) => {
    if (ON_EVERY_STAGE.includes(key)) return 2;
    return document.at([...path, key]) === undefined ? 1 : 0;
  };
  return optionsAt(document.value, path)
    .filter(isTuned)
    .sort((one, other) => rank(one) - rank(other));
}

function Controls(props: Props) {
  // The order is kept, so that a control does not jump from under the pointer once it has a value.
  const use = props.document.at([...props.path, "use"]);
  const options = useMemo(() => tunable(props), [use]);
  return options.map((option) => (
    <Control key={option.key} document={props.document} path={[...props.path, option.key]} option={option} />
  ));
}

function Parts({ document, path }: Props) {
  const isWholeRecipe = path.length === 0 || path.at(-1) === "recipe";
  const paths = PARTS.flatMap((key): Path[] => {
    const value = document.at([...path, key]);
    if (Array.isArray(value)) return value.map((_, place) => [...path, key, place]);
    return isWholeRecipe || key === "recipe" ? [[...path, key]] : [];
  });
  const tables = paths.filter((each) => isTable(document.at(each)));
  return tables.map((each) => <Part key={each.join()} document={document} path={each} />);
}

/** What a part is: a stage's `use`, a kind of step that has none, or else the key that holds it. */
function kindOf(table: Table, path: Path): string | undefined {
  if (typeof table.use === "string") return table.use;
  const holder = path.findLast((step) => typeof step === "string");
  if (table.one_of) return "one_of";
  return table.recipe && holder !== "landmark" ? "recipe" : holder;
}

function Part({ document, path }: Props) {
  const isOpen = useSignal(false);
  const table = document.at(path) as Table;
  const kind = kindOf(table, path);
  const names = [table.name, table.use, table.recipe, table.tile, table.kind, kind];
  const name = names.find((each) => typeof each === "string");
  const { help } = optionAt(document.value, table.use ? [...path, "use"] : path);
  return (
    <details onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary>
        {name} {kind !== name && <span>{kind}</span>}
      </summary>
      {isOpen.value && (
        <div class="part">
          {help && <p>{help}</p>}
          <Controls document={document} path={path} />
          <Parts document={document} path={path} />
        </div>
      )}
    </details>
  );
}

export function Options() {
  const document = parsed.value;
  if (!document) return <p class="note">The controls come back once the recipe is valid TOML.</p>;
  const parameter = (key: string): Option => ({
    ...optionAt(document.value, ["params", key]),
    default: recipe.value?.params[key],
  });
  return (
    <div class="options">
      {Object.keys(recipe.value?.params ?? {}).map((key) => (
        <Control key={key} document={document} path={["params", key]} option={parameter(key)} />
      ))}
      <Controls document={document} path={[]} />
      <Parts document={document} path={[]} />
    </div>
  );
}
