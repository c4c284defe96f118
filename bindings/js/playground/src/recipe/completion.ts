// Completion in the editor. Half-typed TOML does not parse, so the word at the cursor is replaced by a marker, in each
// of the ways that might make it whole. Where the marker lands in the tree says what may be written there.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Recipe } from "drunkard";
import { Document, type Path, type Table } from "./document";
import { helpForStage, optionAt, optionsAt } from "./schema";

const MARKER = "__cursor__";
const WORD = /\w*/;

function withMarker(before: string, after: string, spellings: string[]): Document | undefined {
  for (const spelling of spellings) {
    const document = Document.of(before + spelling + after);
    if (document) return document;
  }
}

function keys(document: Document, table: Path, isBare: boolean): Completion[] {
  const written = document.at(table) as Table;
  const free = optionsAt(document.value, table).filter(({ key }) => !(key in written));
  return free.map(({ key, help, default: usual }) => ({
    label: key,
    apply: isBare ? `${key} = ` : key,
    detail: usual === undefined ? undefined : JSON.stringify(usual),
    info: help,
  }));
}

function headings(document: Document, table: Path): Completion[] {
  const sections = optionsAt(document.value, table).filter((option) => option.isSection);
  return sections.map(({ key, help }) => ({ label: key, info: help }));
}

function values(document: Document, path: Path, isQuoted: boolean, recipe: Recipe | null): Completion[] {
  const { key, takes } = optionAt(document.value, path);
  let choices: (string | number | boolean)[] = [];
  if (key === "by") choices = Object.keys(recipe?.params ?? {});
  else if (takes.kind === "choice") choices = takes.choices;
  else if (takes.kind === "flag") choices = [true, false];
  else if (takes.kind === "tile") choices = tileNames(recipe, takes.isWalkable);
  return choices.map((choice) => ({
    label: String(choice),
    apply: isQuoted ? undefined : JSON.stringify(choice),
    info: key === "use" ? helpForStage(String(choice)) : undefined,
  }));
}

export function tileNames(recipe: Recipe | null, onlyWalkable: boolean): string[] {
  const kinds = Object.values(recipe?.tileKinds ?? {});
  return kinds.filter((kind) => kind.walkable || !onlyWalkable).map((kind) => kind.name);
}

/** `recipe` is the last one that could be read, for its tiles and parameters. */
export function complete(context: CompletionContext, recipe: Recipe | null): CompletionResult | null {
  const { from, text: word } = context.matchBefore(WORD) ?? { from: context.pos, text: "" };
  const before = context.state.sliceDoc(0, from);
  const after = context.state.sliceDoc(context.pos).replace(WORD, "");
  const isQuoted = /["']$/.test(before);
  if (!word && !context.explicit && !isQuoted) return null;

  const spellings = [MARKER, `${MARKER} = 0`, `"${MARKER}"`, `${MARKER}${before.at(-1)}`, `${MARKER} = 0,`];
  const document = withMarker(before, after, spellings);
  if (!document) return null;
  const offer = (options: Completion[]) => ({ from, options, validFor: /^\w*$/ });

  const heading = document.holders.find(({ node }) => node.type === "TOMLTable" && node.resolvedKey.includes(MARKER));
  if (heading) return offer(headings(document, heading.path.slice(0, heading.path.indexOf(MARKER))));
  const key = document.pairs.find(({ path }) => path.at(-1) === MARKER);
  if (key) return offer(keys(document, key.path.slice(0, -1), !/^ *=/.test(after)));
  const value = document.pairs.findLast(({ path }) => [document.at(path)].flat().includes(MARKER));
  return value ? offer(values(document, value.path, isQuoted, recipe)) : null;
}
