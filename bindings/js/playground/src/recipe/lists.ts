// Adding, removing and moving the tables of a list, such as the stages. Each keeps its comments and its layout.

import type { AST } from "toml-eslint-parser";
import { Document, type Path, spellPath, startsWith } from "./document";

/** Keys and their values, spelled as TOML, in order. */
export type Pairs = [key: string, spelling: string][];

interface Span {
  from: number;
  to: number;
}

interface Change extends Span {
  insert: string;
}

/** Lists that a recipe must have even when they are empty. */
const KEPT_WHEN_EMPTY: Path = ["stage", "one_of"];

function changed(text: string, changes: Change[]): string {
  const lastFirst = changes.toSorted((one, other) => other.from - one.from);
  return lastFirst.reduce((result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to), text);
}

const spanOf = ({ range: [from, to] }: AST.TOMLNode): Span => ({ from, to });

/** The list, if it is written between square brackets and not under headings. */
function bracketed(document: Document, list: Path): AST.TOMLArray | undefined {
  const value = document.pairAt(list)?.node.value;
  return value?.type === "TOMLArray" ? value : undefined;
}

/** The whole lines of a span, and the comments just above. A comment that opens the file is about the whole recipe. */
function withItsComments(document: Document, span: Span): Span {
  let from = document.startOfLine(span.from);
  while (from > 0) {
    const above = document.startOfLine(from - 1);
    if (!document.isCommentLine(above)) return { from, to: document.endOfLine(span.to) };
    from = above;
  }
  return { from: document.startOfLine(span.from), to: document.endOfLine(span.to) };
}

/** The lines of an item that has a heading, and of the tables inside it. TOML lets other tables come between them. */
function headedSpans(document: Document, item: Path): Span[] {
  const tables = document.holders.filter(({ path, node }) => node.type === "TOMLTable" && startsWith(path, item));
  const spans: Span[] = [];
  for (const { node } of tables) {
    const span = withItsComments(document, spanOf(node));
    const previous = spans.at(-1);
    if (previous && !document.text.slice(previous.to, span.from).trim()) previous.to = span.to;
    else spans.push(span);
  }
  return spans;
}

/** The lines of an item between brackets, if it has them to itself and ends with a comma. */
function ownLines(document: Document, element: AST.TOMLNode): Span | undefined {
  const { from, to } = spanOf(element);
  const before = document.text.slice(document.startOfLine(from), from);
  const after = document.text.slice(to, document.endOfLine(to));
  return !before.trim() && /^\s*,\s*(#.*)?$/.test(after) ? withItsComments(document, { from, to }) : undefined;
}

export function lengthOf(document: Document, list: Path): number {
  const items = document.at(list);
  return Array.isArray(items) ? items.length : 0;
}

function spansOfEach(document: Document, list: Path, places: number[]): Span[][] {
  const elements = bracketed(document, list)?.elements;
  if (!elements) return places.map((place) => headedSpans(document, [...list, place]));
  const chosen = places.map((place) => elements[place] as AST.TOMLNode);
  const lines = chosen.map((element) => ownLines(document, element));
  return lines.every((span) => span !== undefined) ? lines.map((span) => [span]) : chosen.map((each) => [spanOf(each)]);
}

/** The text with two items in each other's places. */
export function withItemsSwapped(document: Document, list: Path, one: number, other: number): string {
  const length = lengthOf(document, list);
  if (Math.min(one, other) < 0 || Math.max(one, other) >= length) return document.text;
  const [first = [], second = []] = spansOfEach(document, list, [one, other]);
  const textOf = (spans: Span[]) => spans.map(({ from, to }) => document.text.slice(from, to)).join("\n\n");
  const replacing = (spans: Span[], insert: string) =>
    spans.map((span, place) => ({ ...span, insert: place === 0 ? insert : "" }));
  return changed(document.text, [...replacing(first, textOf(second)), ...replacing(second, textOf(first))]);
}

/** Takes the blank lines above it too, or those below if it opens the file. */
function deletionOfLines(text: string, { from, to }: Span): Change {
  const endAbove = text.slice(0, from).trimEnd().length;
  if (endAbove > 0) return { from: endAbove, to, insert: "" };
  return { from: 0, to: text.length - text.slice(to).trimStart().length, insert: "" };
}

function deletionBetweenBrackets(document: Document, array: AST.TOMLArray, place: number): Change {
  const [previous, element, next] = [-1, 0, 1].map((offset) => array.elements[place + offset]);
  if (!element || !(previous ?? next)) return { ...spanOf(array), insert: "[]" };
  const lines = ownLines(document, element);
  if (lines) return deletionOfLines(document.text, lines);
  if (next) return { from: element.range[0], to: next.range[0], insert: "" };
  return { from: (previous as AST.TOMLNode).range[1], to: element.range[1], insert: "" };
}

export function withoutItem(document: Document, list: Path, place: number): string {
  const { text } = document;
  if (place >= lengthOf(document, list)) return text;
  const array = bracketed(document, list);
  if (array) return changed(text, [deletionBetweenBrackets(document, array, place)]);

  const rest = withoutKey(document, [...list, place]);
  const mustStay = lengthOf(document, list) === 1 && KEPT_WHEN_EMPTY.includes(list.at(-1) ?? "");
  return mustStay ? (Document.of(rest)?.with(list, "[]") ?? rest) : rest;
}

/** The text with a key taken out, whether it is written with `=` or under headings. */
export function withoutKey(document: Document, path: Path): string {
  if (document.pairAt(path)) return document.without(path);
  const deletions = headedSpans(document, path).map((span) => deletionOfLines(document.text, span));
  if (deletions.length > 0) return changed(document.text, deletions);
  const dotted = document.pairs.find((pair) => startsWith(pair.path, path));
  const rest = dotted && Document.of(document.without(dotted.path));
  return rest ? withoutKey(rest, path) : document.text;
}

const linesOf = (pairs: Pairs) => pairs.map(([key, spelling]) => `${key} = ${spelling}`);
const inlineTable = (pairs: Pairs) => `{ ${linesOf(pairs).join(", ")} }`;
const headedTable = (list: Path, pairs: Pairs) => [`[[${spellPath(list)}]]`, ...linesOf(pairs)].join("\n");

function withFirstItem(document: Document, list: Path, pairs: Pairs): string {
  // Only at the top can a heading go at the end of the file and be sure of its meaning.
  if (list.length > 1) return document.with(list, `[${inlineTable(pairs)}]`);
  const rest = document.without(list).trimEnd();
  return `${rest}${rest && "\n\n"}${headedTable(list, pairs)}\n`;
}

/** The text with a new item at that place, written in the same way as its neighbours. */
export function withItem(document: Document, list: Path, place: number, pairs: Pairs): string {
  if (lengthOf(document, list) === 0) return withFirstItem(document, list, pairs);
  const { text } = document;
  const neighbour = Math.max(place - 1, 0);
  const [spans = []] = spansOfEach(document, list, [neighbour]);
  const beside = (item: string, gap: string) => {
    const at = place === 0 ? (spans[0] as Span).from : (spans.at(-1) as Span).to;
    return changed(text, [{ from: at, to: at, insert: place === 0 ? item + gap : gap + item }]);
  };

  const element = bracketed(document, list)?.elements[neighbour];
  if (!element) return beside(headedTable(list, pairs), "\n\n");
  if (!ownLines(document, element)) return beside(inlineTable(pairs), ", ");
  const indent = text.slice(document.startOfLine(element.range[0]), element.range[0]);
  return beside(`${indent}${inlineTable(pairs)},`, "\n");
}
