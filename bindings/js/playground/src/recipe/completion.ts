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
import { Document, type Path, type Table } from "./document";
import { helpForStage, optionAt, optionsAt } from "./schema";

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

const spellingOf = ({ apply, label }: Completion) => (typeof apply === "string" ? apply : label);

/** CodeMirror would replace only the part of the word before the cursor. */
function replacingTheWholeWord(completion: Completion): Completion {
  const apply = (view: EditorView) => {
    const { from, to } = wordAt(view.state, view.state.selection.main.head);
    view.dispatch(insertCompletionText(view.state, spellingOf(completion), from, to));
  };
  return { ...completion, apply };
}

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
  const { from, to, quote } = wordAt(context.state, context.pos);
  const word = context.state.sliceDoc(from, context.pos);
  const before = context.state.sliceDoc(0, from);
  const after = context.state.sliceDoc(to);
  const isQuoted = quote !== undefined;
  if (!word && !context.explicit && !isQuoted) return null;

  const spellings = [MARKER, `${MARKER} = 0`, `"${MARKER}"`, `${MARKER}${quote ?? ""}`, `${MARKER} = 0,`];
  const document = withMarker(before, after, spellings);
  if (!document) return null;
  const offer = (options: Completion[]) => ({ from, options: options.map(replacingTheWholeWord), validFor: /^\w*$/ });

  const heading = document.holders.find(({ node }) => node.type === "TOMLTable" && node.resolvedKey.includes(MARKER));
  if (heading) return offer(headings(document, heading.path.slice(0, heading.path.indexOf(MARKER))));
  const key = document.pairs.find(({ path }) => path.at(-1) === MARKER);
  if (key) return offer(keys(document, key.path.slice(0, -1), !/^ *=/.test(after)));
  const value = document.pairs.findLast(({ path }) => [document.at(path)].flat().includes(MARKER));
  if (!value) return null;
  const choices = values(document, value.path, isQuoted, recipe);
  // After a finished value such as `true`, Enter is meant to start a new line, and an open list would take it.
  const isFinished = (typed: string) => !isQuoted && choices.some((choice) => spellingOf(choice) === typed);
  if (isFinished(word) && !context.explicit) return null;
  return { ...offer(choices), validFor: (typed) => /^\w*$/.test(typed) && !isFinished(typed) };
}
