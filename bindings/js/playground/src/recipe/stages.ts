// Writing a new stage into a recipe, or changing which stage one is, so that the recipe still has no mistake.

import required from "../starters/required.toml?raw";
import sketch from "../starters/sketch.toml?raw";
import { Document, isTable, type Path, type Table } from "./document";
import { findExample } from "./example";
import { JOBS, jobOf } from "./jobs";
import { withItem, withoutKey } from "./lists";
import { optionsAt, requiredAt } from "./schema";

const STARTING_VALUES = Document.of(required) as Document;
const SKETCH = Document.of(sketch) as Document;

function startingValue(key: string): string | undefined {
  if (key !== "example") return STARTING_VALUES.spellingAt([key]);
  // Its water needs the common tiles, which the recipe may lack.
  return SKETCH.spellingAt(findExample(SKETCH) as Path)?.replaceAll("~", ".");
}

/** Applies edits one after another, each to what the last one left. */
function inTurn(text: string, edits: ((document: Document) => string)[]): string {
  return edits.reduce((soFar, edit) => {
    const document = Document.of(soFar);
    return document ? edit(document) : soFar;
  }, text);
}

/** The starting value of `tile` is one of the common tiles. */
function withCommonTiles(document: Document): string {
  const isDefined = document.at(["tiles", STARTING_VALUES.at(["tile"]) as string]) !== undefined;
  return isDefined || document.at(["tileset"]) ? document.text : document.with(["tileset"], '"common"');
}

/** The text with a starting value for each option that the stage must have and lacks. */
export function withRequiredOptions(document: Document, stage: Path): string {
  const lacking = requiredAt(document.value, stage).filter((key) => document.at([...stage, key]) === undefined);
  // The starting rooms need the starting links to join them.
  if (lacking.includes("rooms") && !document.at([...stage, "links"])) lacking.push("links");
  // The schema cannot require either of two options.
  const hasFurniture = ["items", "sets"].some((key) => document.at([...stage, key]));
  if (document.at([...stage, "use"]) === "furnish" && !hasFurniture) lacking.push("items");
  const edits = lacking.map((key) => (current: Document) => {
    const value = startingValue(key);
    return value ? current.with([...stage, key], value) : current.text;
  });
  return inTurn(document.text, lacking.includes("tile") ? [...edits, withCommonTiles] : edits);
}

/** The stage that an entry runs, or that a group of them starts with. */
export function firstUseIn(entry: unknown): unknown {
  if (!isTable(entry)) return undefined;
  const inner = entry.stage ?? entry.one_of;
  return Array.isArray(inner) ? firstUseIn(inner[0]) : entry.use;
}

/** Just after the last stage of the same job or an earlier one. An entry with no job, such as a recipe, comes first. */
export function usualPlace(document: Document, list: Path, use: string): number {
  const rankOf = (name: unknown) => JOBS.findIndex((job) => job.name === jobOf(name)?.name);
  const entries = document.at(list);
  if (!Array.isArray(entries)) return 0;
  return entries.findLastIndex((entry) => rankOf(firstUseIn(entry)) <= rankOf(use)) + 1;
}

export function withStage(document: Document, list: Path, place: number, use: string): string {
  const added = withItem(document, list, place, [["use", JSON.stringify(use)]]);
  return inTurn(added, [(current) => withRequiredOptions(current, [...list, place])]);
}

/** The stage keeps those of its options that the new one has too. */
export function withStageChanged(document: Document, stage: Path, use: string): string {
  const known = optionsAt({ stage: [{ use }] }, ["stage", 0]).map((option) => option.key);
  const unknown = Object.keys(document.at(stage) as Table).filter((key) => !known.includes(key));
  return inTurn(document.with([...stage, "use"], JSON.stringify(use)), [
    ...unknown.map((key) => (current: Document) => withoutKey(current, [...stage, key])),
    (current) => withRequiredOptions(current, stage),
  ]);
}
