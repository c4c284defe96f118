// The drawing that an `imitate` stage copies, as rows of symbols.

import type { Point, Size } from "drunkard";
import type { Document, Path } from "./document";

export type Drawing = readonly (readonly string[])[];

/** Of the first one in the recipe. */
export function findExample(document: Document): Path | undefined {
  const isExample = (path: Path) => path.at(-1) === "example" && typeof document.at(path) === "string";
  return document.pairs.find(({ path }) => isExample(path))?.path;
}

/** As the library reads art, with no blank lines round it and no common indent. Short rows are made up with `wall`. */
export function readDrawing(art: string, wall: string): Drawing {
  const lines = art.split("\n").map((line) => line.trimEnd());
  const rows = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  const indent = rows.filter(Boolean).reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
  const drawing = rows.map((row) => [...row.slice(indent)]);
  const width = drawing.reduce((most, row) => Math.max(most, row.length), 1);
  return resized(drawing, { width, height: Math.max(1, drawing.length) }, wall);
}

export function spellDrawing(drawing: Drawing): string {
  const art = drawing.map((row) => `${row.join("")}\n`).join("");
  return art.includes("'") ? `"""\n${art.replace(/["\\]/g, "\\$&")}"""` : `'''\n${art}'''`;
}

export function resized(drawing: Drawing, { width, height }: Size, wall: string): Drawing {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => drawing[y]?.[x] ?? wall));
}

export function sizeOf(drawing: Drawing): Size {
  return { width: drawing[0]?.length ?? 0, height: drawing.length };
}

function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}

/** The points are joined by straight lines, since a quick stroke reports only some of its tiles. */
export function withStroke(drawing: Drawing, points: Point[], symbol: string): Drawing {
  const rows = drawing.map((row) => [...row]);
  for (const { x, y } of points.flatMap((point, place) => lineBetween(points[place - 1] ?? point, point))) {
    const row = rows[y];
    if (row?.[x] !== undefined) row[x] = symbol;
  }
  return rows;
}

/** The drawing with the edit from `before` to `after` taken back. Tiles that have been typed over since then stay. */
export function withoutEdit(current: Drawing, before: Drawing, after: Drawing): Drawing {
  const hasSizeOf = (one: Drawing, other: Drawing) => JSON.stringify(sizeOf(one)) === JSON.stringify(sizeOf(other));
  if (!hasSizeOf(before, after)) {
    if (!hasSizeOf(current, after)) return current;
    return before.map((row, y) => row.map((symbol, x) => current[y]?.[x] ?? symbol));
  }

  // Rows that were typed in or deleted have moved those below them.
  const firstTypedRow = after.findIndex((row, y) => row.join("") !== current[y]?.join(""));
  const rowsAdded = current.length - after.length;
  const rows = current.map((row) => [...row]);
  for (const [y, painted] of after.entries()) {
    const row = rows[firstTypedRow >= 0 && y >= firstTypedRow ? y + rowsAdded : y];
    for (const [x, symbol] of painted.entries()) {
      if (row?.[x] === symbol) row[x] = before[y]?.[x] as string;
    }
  }
  return rows;
}
