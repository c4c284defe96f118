// Spelling JavaScript's values as TOML, in which the library takes settings.

import { isPlainObject, wrongType } from "./check.js";

export type Value = number | boolean | string | readonly Value[] | { readonly [key: string]: Value };

/** Deeper than any option goes. It stops a value that holds itself. */
const DEEPEST = 32;

export function toToml(key: string, value: Value, depth = 0): string {
  if (depth > DEEPEST) throw new RangeError(`the setting ${key} is nested too deeply`);
  const inner = (item: Value) => toToml(key, item, depth + 1);
  if (typeof value === "boolean" || Number.isFinite(value)) return String(value);
  // JSON's strings are TOML's, but for the delete character.
  if (typeof value === "string") return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
  if (Array.isArray(value)) return `[${value.map(inner).join(", ")}]`;
  if (!isPlainObject(value)) {
    throw wrongType(`the setting ${key}`, "a finite number, a boolean, a string, an array or a plain object", value);
  }
  const pairs = Object.entries(value).map(([name, item]) => `${inner(name)} = ${inner(item)}`);
  return `{ ${pairs.join(", ")} }`;
}
