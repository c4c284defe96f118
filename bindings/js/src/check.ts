// Arguments are checked here, since WebAssembly would turn a fraction, a string or NaN into some number in silence.

import type { Point, Rect } from "./geometry.js";

/** Seeds run from 0 to this, 2^53 - 1. */
export const MAX_SEED = Number.MAX_SAFE_INTEGER;
/** The most tiles in one call, 8192 x 8192. The largest level then takes about half of WebAssembly's 4 GiB. */
export const MAX_TILES = 2 ** 26;
export const MAX_U32 = 2 ** 32 - 1;
const MAX_I32 = 2 ** 31 - 1;

function shown(value: unknown): string {
  if (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value)) return `a ${value.constructor.name}`;
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "an array" : "an object";
  if (typeof value === "bigint") return `the BigInt ${value}n`;
  return typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : String(value);
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${shown(value)}`);
}

export function number(name: string, value: unknown): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

export function whole(name: string, value: unknown, least = -MAX_SEED, most = MAX_SEED): number {
  const given = number(name, value);
  if (Number.isInteger(given) && given >= least && given <= most) return given;
  const range = least === -MAX_SEED ? "" : ` from ${least} to ${most}`;
  throw new RangeError(`${name} must be a whole number${range}, not ${given}`);
}

export function text(name: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

/** Its place among the choices. */
export function choice<T>(name: string, value: T, choices: readonly T[]): number {
  if (!choices.includes(value)) throw wrongType(name, `one of ${choices.join(", ")}`, value);
  return choices.indexOf(value);
}

export function point(name: string, value: Point, coordinate = whole): Point {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw wrongType(name, "{ x, y }", value);
  const { x, y } = value;
  // Joining the names in a hot loop makes V8 allocate on its compiler's thread, which can hang Node 20 as it exits.
  if (Number.isSafeInteger(x) && Number.isSafeInteger(y)) return { x, y };
  return { x: coordinate(`${name}.x`, x), y: coordinate(`${name}.y`, y) };
}

/** Of a grid's tiles. It may reach off the grid. */
export function rect(name: string, value: Rect): Rect {
  if (typeof value !== "object" || value === null) throw wrongType(name, "{ x, y, width, height }", value);
  const part = (key: keyof Rect, least: number) => whole(`${name}.${key}`, value[key], least, MAX_I32);
  return { x: part("x", -MAX_I32), y: part("y", -MAX_I32), width: part("width", 0), height: part("height", 0) };
}

export function size(width: unknown, height: unknown): void {
  const area = whole("width", width, 0, MAX_TILES) * whole("height", height, 0, MAX_TILES);
  if (area > MAX_TILES) throw new RangeError(`width x height must be at most 2^26, not ${width} x ${height}`);
}

export function isPlainObject(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** Of a plain object. A `Map` would seem to have none. */
export function entries<T>(name: string, value: Readonly<Record<string, T>>): [string, T][] {
  if (!isPlainObject(value)) throw wrongType(name, "a plain object", value);
  return Object.entries(value);
}

/** A misspelt option would otherwise give a wrong map in silence. */
export function options(given: unknown, known: readonly string[]): void {
  if (typeof given !== "object" || given === null) throw wrongType("options", `{ ${known.join(", ")} }`, given);
  const unknown = Object.keys(given).find((key) => !known.includes(key));
  if (unknown !== undefined) throw new TypeError(`there is no option ${shown(unknown)}; use ${known.join(", ")}`);
}

export function seed(given: number | undefined): number {
  // Ten digits at most, so that a player can pass it on.
  return given === undefined ? Math.floor(Math.random() * 2 ** 32) : whole("seed", given, 0, MAX_SEED);
}
