// Completion in the editor. Half-typed TOML does not parse, so the word at the cursor is replaced by a marker, in each
// of the ways that might make it whole. Where the marker lands in the tree says what may be written there.

import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { Recipe } from "drunkard";
import { Document, type Path, spellPath, startsWith, type Table } from "../recipe/document";
import { adviceOn, JOBS } from "../recipe/jobs";
import { helpForStage, type Option, optionAt, optionsAt } from "../recipe/schema";
import { withRequiredOptions } from "../recipe/stages";
import { editRecipe } from "../state/edits";
import { type Opening, picking } from "../state/picker";

const MARKER = "__cursor__";
/** Finished strings, and then the quote that opens one which is not finished, if there is one. */
const UP_TO_OPEN_QUOTE = /^(?:[^"']|"(?:[^"\\]|\\.)*"|'[^']*')*(["'])?/;

/** The word that the cursor is in, on both sides of it. Between quotes, that is all that they hold. */
function wordAt(state: EditorState, cursor: number): { from: number; to: number; quote: string | undefined } {
  const line = state.doc.lineAt(cursor);
  const before = state.sliceDoc(line.from, cursor);
  const after = state.sliceDoc(cursor, line.to);
  const [lead = "", quote] = UP_TO_OPEN_QUOTE.exec(before) ?? [];
  const from = line.from + (quote ? lead.length : before.search(/\w*$/));
  const isClosed = quote && after.includes(quote);
  const to = cursor + (isClosed ? after.indexOf(quote) : after.search(/\W|$/));
  return { from, to, quote };
}

/** CodeMirror would replace only the part of the word before the cursor. `closing` goes after the cursor. */
function replaceWord(view: EditorView, spelling: string, closing = ""): void {
  const { from, to } = wordAt(view.state, view.state.selection.main.head);
  const insertion = insertCompletionText(view.state, spelling + closing, from, to);
  view.dispatch({ ...insertion, selection: { anchor: from + spelling.length } });
}

const lineAtCursor = ({ state }: EditorView) => state.doc.lineAt(state.selection.main.head);

function withMarker(before: string, after: string, spellings: string[]): Document | undefined {
  for (const spelling of spellings) {
    const document = Document.of(before + spelling + after);
    if (document) return document;
  }
}

/** A stage is a mistake until it says what it uses, so this asks that before it writes anything. */
function newStage(opening: Opening): Completion {
  const apply = (view: EditorView) => {
    const { from, to } = lineAtCursor(view);
    view.dispatch({ changes: { from, to: Math.min(to + 1, view.state.doc.length) } });
    picking.value = opening;
  };
  return { label: "stage", detail: "Add a stage", info: "It opens the list of stages, and writes your choice.", apply };
}

/** Where a stage goes when it is asked for from a line of this table. A world has stages only in its landmarks. */
function openingNear(document: Document, table: Path): Opening | undefined {
  const holdsStages = optionsAt(document.value, table).some(({ key }) => key === "stage");
  const isWorld = document.at(["biome"]) !== undefined;
  if (holdsStages && table.length > 0) return { list: [...table, "stage"] };
  const depth = table.lastIndexOf("stage");
  if (depth >= 0) return { list: table.slice(0, depth + 1), place: Number(table[depth + 1]) + 1 };
  return isWorld ? undefined : { list: ["stage"] };
}

/** What goes before the cursor, and what goes after it. */
function startOfPair({ key, isSection, isList }: Option): [string, string] {
  if (!isSection) return [`${key} = `, ""];
  return isList ? [`${key} = [{ `, " }]"] : [`${key} = { `, " }"];
}

function keys(document: Document, table: Path, isBare: boolean): Completion[] {
  const written = document.at(table) as Table;
  const free = optionsAt(document.value, table).filter(({ key }) => !(key in written));
  return free.map((option) => ({
    label: option.key,
    apply: (view) => (isBare ? replaceWord(view, ...startOfPair(option)) : replaceWord(view, option.key)),
    detail: option.default === undefined ? undefined : JSON.stringify(option.default),
    info: option.help,
  }));
}

/** Each writes the whole line, since a list needs two brackets and a table one, whatever was typed. */
function headings(document: Document, table: Path): Completion[] {
  const sections = optionsAt(document.value, table).filter((option) => option.isSection);
  return sections.map(({ key, help, isList }) => {
    const name = spellPath([...table, key]);
    const heading = isList ? `[[${name}]]` : `[${name}]`;
    const apply = (view: EditorView) => {
      const { from, to, text } = lineAtCursor(view);
      const comment = /\s*#.*/.exec(text)?.[0] ?? "";
      view.dispatch(insertCompletionText(view.state, heading, from, to - comment.length));
    };
    return { label: key, info: help, apply };
  });
}

/** A new stage goes after the one that is written above its heading. */
function openingAtHeading(document: Document, table: Path, start: number): Opening {
  const list = [...table, "stage"];
  const isItem = (path: Path) => path.length === list.length + 1 && startsWith(path, list);
  const above = document.holders.filter(({ path, node }) => isItem(path) && node.range[0] < start);
  return { list, place: above.length };
}

const withNewStage = (completions: Completion[], opening: Opening | undefined) => [
  ...completions.filter(({ label }) => label !== "stage"),
  ...(opening ? [newStage(opening)] : []),
];

/** By the job that they serve. Once something is typed, the job with the best match comes first. */
function stages(stage: Path, quote: string, isNarrowed: boolean): Completion[] {
  return JOBS.flatMap((job, order) =>
    job.stages.map((each, place): Completion => {
      const apply = (view: EditorView) => {
        replaceWord(view, quote + each.name + quote);
        editRecipe(`the options that ${each.name} needs`, (document) => withRequiredOptions(document, stage));
      };
      const section = { name: job.name, rank: isNarrowed ? ("dynamic" as const) : order };
      return { label: each.name, detail: adviceOn(each), info: helpForStage(each.name), section, boost: -place, apply };
    }),
  );
}

function choicesAt(document: Document, path: Path, recipe: Recipe | null): (string | number | boolean)[] {
  const { key, takes } = optionAt(document.value, path);
  if (key === "by") return Object.keys(recipe?.params ?? {});
  if (takes.kind === "choice") return takes.choices;
  if (takes.kind === "flag") return [true, false];
  return takes.kind === "tile" ? tileNames(recipe, takes.isWalkable) : [];
}

export function tileNames(recipe: Recipe | null, onlyWalkable: boolean): string[] {
  const kinds = Object.values(recipe?.tileKinds ?? {});
  return kinds.filter((kind) => kind.walkable || !onlyWalkable).map((kind) => kind.name);
}

/** `recipe` is the last one that could be read, for its tiles and parameters. */
export function complete(context: CompletionContext, recipe: Recipe | null): CompletionResult | null {
  const { from, to, quote } = wordAt(context.state, context.pos);
  const word = context.state.sliceDoc(from, context.pos);
  const before = context.state.sliceDoc(0, from);
  const after = context.state.sliceDoc(to);
  const isQuoted = quote !== undefined;
  if (!word && !context.explicit && !isQuoted) return null;

  const spellings = [MARKER, `${MARKER} = 0`, `"${MARKER}"`, `${MARKER}${quote ?? ""}`, `${MARKER} = 0,`];
  const document = withMarker(before, after, spellings);
  if (!document) return null;
  const offer = (options: Completion[]) => ({ from, options, validFor: /^\w*$/ });

  const heading = document.holders.find(({ node }) => node.type === "TOMLTable" && node.resolvedKey.includes(MARKER));
  if (heading) {
    const table = heading.path.slice(0, heading.path.indexOf(MARKER));
    const options = headings(document, table);
    const takesStages = options.some(({ label }) => label === "stage");
    return offer(withNewStage(options, takesStages ? openingAtHeading(document, table, from) : undefined));
  }

  const key = document.pairs.find(({ path }) => path.at(-1) === MARKER);
  if (key) {
    const table = key.path.slice(0, -1);
    const options = keys(document, table, !/^ *=/.test(after));
    const isAloneOnItsLine = /^\s*\w*\s*$/.test(context.state.doc.lineAt(from).text);
    return offer(isAloneOnItsLine ? withNewStage(options, openingNear(document, table)) : options);
  }

  const value = document.pairs.findLast(({ path }) => [document.at(path)].flat().includes(MARKER));
  if (!value) return null;
  if (value.path.at(-1) === "use") {
    return { from, options: stages(value.path.slice(0, -1), isQuoted ? "" : '"', word !== "") };
  }
  const choices = choicesAt(document, value.path, recipe);
  const spell = (choice: unknown) => (isQuoted ? String(choice) : JSON.stringify(choice));
  // After a finished value such as `true`, Enter is meant to start a new line, and an open list would take it.
  const isFinished = (typed: string) => !isQuoted && choices.some((choice) => spell(choice) === typed);
  if (isFinished(word) && !context.explicit) return null;
  return {
    from,
    options: choices.map((choice) => ({ label: String(choice), apply: (view) => replaceWord(view, spell(choice)) })),
    validFor: (typed) => /^\w*$/.test(typed) && !isFinished(typed),
  };
}
