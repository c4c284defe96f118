// Controls for every option of one part of the recipe.

import { useId, useMemo } from "preact/hooks";
import { type Document, isTable, type Path } from "../recipe/document";
import { adviceOn, JOBS, jobOf, replacementFor } from "../recipe/jobs";
import { type Option, optionAt, optionsAt } from "../recipe/schema";
import { withStageChanged } from "../recipe/stages";
import { editRecipe } from "../state/edits";
import { stageToShow } from "../state/picker";
import { recipe } from "../state/results";
import { Control } from "./control";
import { ManualLink } from "./manual";

/** These say what a part is, or make no difference to the tiles. */
const NOT_TUNED = ["use", "name", "version", "tileset", "min_size", "chunk_size", "art", "example"];
const ON_EVERY_STAGE = ["repeat", "districts", "odds", "where", "when"];
/** These are tables, but short enough to type in one field. */
const TYPED_TABLES = ["props", "where", "when", "set"];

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

export function Controls(props: Props) {
  // The order is kept, so that a control does not jump from under the pointer once it has a value.
  const use = props.document.at([...props.path, "use"]);
  const options = useMemo(() => tunable(props), [use]);
  return options.map((option) => (
    <Control key={option.key} document={props.document} path={[...props.path, option.key]} option={option} />
  ));
}

export function Parameters({ document }: { document: Document }) {
  return Object.entries(recipe.value?.params ?? {}).map(([key, value]) => {
    const option = { ...optionAt(document.value, ["params", key]), default: value };
    return <Control key={key} document={document} path={["params", key]} option={option} />;
  });
}

/** Which stage a part runs, with the others that it could run. */
export function StageChoice({ path, use }: { path: Path; use: string }) {
  const id = useId();
  const replacement = replacementFor(use);
  const changeTo = (other: string) => {
    stageToShow.value = path;
    editRecipe(`changing ${use} to ${other}`, (current) => withStageChanged(current, path, other));
  };
  return (
    <>
      {replacement && (
        <p class="older">
          <button type="button" onClick={() => changeTo(replacement)}>
            Change to {replacement}
          </button>
        </p>
      )}
      <div class="control given">
        <label for={id}>use</label>
        <div class="field">
          <select id={id} value={use} onChange={(event) => changeTo(event.currentTarget.value)}>
            {!jobOf(use) && <option>{use}</option>}
            {JOBS.map((job) => (
              <optgroup key={job.name} label={job.name}>
                {job.stages.map((stage) => (
                  <option key={stage.name} value={stage.name}>
                    {[stage.name, adviceOn(stage)].filter(Boolean).join(" – ")}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </div>
        <small>
          <ManualLink page={`reference/stages.html#${encodeURIComponent(use)}`}>
            Read about {use} in the manual
          </ManualLink>
        </small>
      </div>
    </>
  );
}
