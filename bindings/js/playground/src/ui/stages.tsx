// The recipe as a list of its parts. Each can be opened for its options, and those in a list can be moved or removed.

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { conditionOf } from "../recipe/conditions";
import { type Document, isTable, type Path, type Table } from "../recipe/document";
import { jobOf, replacementFor } from "../recipe/jobs";
import { withItemsSwapped, withoutItem } from "../recipe/lists";
import { optionAt } from "../recipe/schema";
import { firstUseIn } from "../recipe/stages";
import { parsed } from "../state/design";
import { editRecipe } from "../state/edits";
import { picking, stageToShow } from "../state/picker";
import { recipe, unmetConditions } from "../state/results";
import { Controls, Parameters, StageChoice } from "./options";

const STAGE_LISTS = ["stage", "one_of"];
/** The keys under which a table holds a list of parts, with what a world's lists are called. */
const LISTS = { stage: "", one_of: "", biome: "Biomes", terrain: "Terrain", things: "Things", landmark: "Landmarks" };
/** The keys under which a whole recipe holds a single part. */
const SINGLE_PARTS = ["stairs", "require"];

interface Props {
  document: Document;
  path: Path;
}

/** What a part is: a stage's `use`, a kind of step that has none, or else the key that holds it. */
function kindOf(table: Table, path: Path): string {
  if (typeof table.use === "string") return table.use;
  const holder = path.findLast((step) => typeof step === "string") ?? "";
  if (table.one_of) return "one_of";
  return table.recipe && holder !== "landmark" ? "recipe" : holder;
}

function nameOf(table: Table, path: Path): string {
  const name = [table.name, table.use, table.recipe, table.tile, table.kind].find((each) => typeof each === "string");
  return name ?? kindOf(table, path);
}

function helpFor({ document, path }: Props): string {
  const table = document.at(path) as Table;
  const isStep = STAGE_LISTS.includes(String(path.at(-2)));
  const deciding = isStep ? ["use", "one_of", "recipe", "stage"].find((key) => key in table) : undefined;
  return optionAt(document.value, deciding ? [...path, deciding] : path).help;
}

const firstSentenceOf = (help: string) => help.split(/(?<=\.) /)[0];

/** Undefined unless the step's `when` has switched it off. */
function whyOff(table: Table, path: Path): string | undefined {
  const condition = conditionOf(table);
  // A recipe inside this one has parameters of its own.
  if (!condition || path.includes("recipe") || !unmetConditions.value.includes(condition)) return undefined;
  const now = Object.keys(table.when as Table).map((name) => `${name} is ${recipe.value?.params[name]}`);
  return `Off while ${now.join(" and ")}. It runs when ${condition.replace(/^{ | }$|"/g, "")}.`;
}

const idOf = (path: Path, action: string) => `${path.join("-")}-${action}`;

/** The pressed button is about to move or go, and the keyboard should not lose its place. */
function focusSoon(id: string): void {
  // The page is not drawn until the frame after a press ends.
  requestAnimationFrame(() => requestAnimationFrame(() => document.getElementById(id)?.focus()));
}

function ItemButtons({ list, place, length, name }: { list: Path; place: number; length: number; name: string }) {
  const move = (direction: "up" | "down", arrow: string, to: number) => {
    const isPossible = to >= 0 && to < length;
    const swap = () => {
      if (!isPossible) return;
      editRecipe(`moving ${name} ${direction}`, (current) => withItemsSwapped(current, list, place, to));
      focusSoon(idOf([...list, to], direction));
    };
    return (
      <button
        type="button"
        id={idOf([...list, place], direction)}
        aria-label={`Move ${name} ${direction}`}
        title={`Move ${direction}`}
        aria-disabled={!isPossible}
        onClick={swap}
      >
        {arrow}
      </button>
    );
  };
  const remove = () => {
    editRecipe(`removing ${name}`, (current) => withoutItem(current, list, place));
    focusSoon(length > 1 ? idOf([...list, Math.min(place, length - 2)], "summary") : idOf(list, "add"));
  };
  return (
    <div class="actions">
      {move("up", "↑", place - 1)}
      {move("down", "↓", place + 1)}
      <button type="button" aria-label={`Remove ${name}`} title="Remove" onClick={remove}>
        ✕
      </button>
    </div>
  );
}

function Part({ document, path }: Props) {
  const isOpen = useSignal(false);
  const summary = useRef<HTMLElement>(null);
  const isWanted = stageToShow.value?.join() === path.join();
  useLayoutEffect(() => {
    if (!isWanted) return;
    stageToShow.value = null;
    isOpen.value = true;
    summary.current?.focus();
    requestAnimationFrame(() => summary.current?.scrollIntoView({ block: "nearest" }));
  }, [isWanted]);

  const table = document.at(path) as Table;
  const kind = kindOf(table, path);
  const name = nameOf(table, path);
  const replacement = replacementFor(table.use);
  const help = helpFor({ document, path });
  const off = whyOff(table, path);
  return (
    <details class={off && "off"} open={isOpen.value} onToggle={(event) => (isOpen.value = event.currentTarget.open)}>
      <summary ref={summary} id={idOf(path, "summary")}>
        <b>{name}</b> {kind !== name && <code>{kind}</code>} {replacement && <em>Use {replacement} instead</em>}
        <small>
          {off && <strong>{off} </strong>}
          {isOpen.value ? help : !off && firstSentenceOf(help)}
        </small>
      </summary>
      {isOpen.value && (
        <div class="part">
          {typeof table.use === "string" && <StageChoice path={path} use={table.use} />}
          <Parts document={document} path={path} />
          <Controls document={document} path={path} />
        </div>
      )}
    </details>
  );
}

function AddButton({ list }: { list: Path }) {
  const isMain = list.length === 1;
  return (
    <button
      type="button"
      id={idOf(list, "add")}
      class={isMain ? "add primary" : "add"}
      onClick={() => (picking.value = { list })}
    >
      {isMain ? "Add a stage" : "Add a stage to this group"}
    </button>
  );
}

function List({ document, path: list }: Props) {
  const items = document.at(list) as unknown[];
  const timesSeen = new Map<unknown, number>();
  const jobAt = (place: number) => jobOf(firstUseIn(items[place]));
  return items.map((item, place) => {
    if (!isTable(item)) return null;
    const path = [...list, place];
    // Not by its place, so that an open part stays open when it is moved.
    const identity = item.name ?? item.use;
    timesSeen.set(identity, (timesSeen.get(identity) ?? 0) + 1);
    const job = jobAt(place);
    return (
      <Fragment key={`${identity} ${timesSeen.get(identity)}`}>
        {job && job !== jobAt(place - 1) && <h3>{job.name}</h3>}
        <div class="item">
          <Part document={document} path={path} />
          <ItemButtons list={list} place={place} length={items.length} name={nameOf(item, path)} />
        </div>
      </Fragment>
    );
  });
}

function Parts({ document, path }: Props) {
  const isWholeRecipe = path.length === 0 || path.at(-1) === "recipe";
  const lists = Object.entries(LISTS).filter(([key]) => Array.isArray(document.at([...path, key])));
  const singles = (isWholeRecipe ? SINGLE_PARTS : ["recipe"]).filter((key) => isTable(document.at([...path, key])));
  return (
    <>
      {lists.map(([key, title]) => (
        <Fragment key={key}>
          {title && <h3>{title}</h3>}
          <List document={document} path={[...path, key]} />
          {STAGE_LISTS.includes(key) && path.length > 0 && <AddButton list={[...path, key]} />}
        </Fragment>
      ))}
      {singles.length > 0 && path.length === 0 && <h3>Rules for the whole map</h3>}
      {singles.map((key) => (
        <div key={key} class="item">
          <Part document={document} path={[...path, key]} />
        </div>
      ))}
    </>
  );
}

export function Stages() {
  const document = parsed.value;
  if (!document) return <p class="note">The stages come back once the mistake in the Recipe tab is put right.</p>;
  const isWorld = document.at(["biome"]) !== undefined;
  return (
    <div class="options">
      <header>
        <p class="note">
          {isWorld
            ? "A world is made of these parts. Open one to change it."
            : "The stages run from the top down, and each changes the map. Open one to tune it."}
        </p>
        {!isWorld && <AddButton list={["stage"]} />}
      </header>
      <Parts document={document} path={[]} />
      <h3>Settings for the whole recipe</h3>
      <Parameters document={document} />
      <Controls document={document} path={[]} />
    </div>
  );
}
