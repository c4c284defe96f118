// JavaScript's values as a recipe's settings, in the form that ../wasm/src/settings.rs reads.

import { isPlainObject, wrongType } from "./check.js";
import type { Engine } from "./engine.js";
import { Request } from "./message.js";

export type Value = number | boolean | string | readonly Value[] | { readonly [key: string]: Value };

/** Each value is its type, and then its number, its text, or a count and that many items. */
export type Flat = (number | string)[];

const [FLAG, NUMBER, TEXT, LIST, TABLE] = [0, 1, 2, 3, 4] as const;
/** The library's own limit. It also stops a value that holds itself. */
const DEEPEST = 40;

export function flatten(key: string, value: Value, flat: Flat, depth = 0): void {
  if (depth > DEEPEST) throw new RangeError(`the setting ${key} is nested too deeply`);
  if (typeof value === "boolean") {
    flat.push(FLAG, Number(value));
  } else if (typeof value === "number" && !Number.isNaN(value)) {
    flat.push(NUMBER, value);
  } else if (typeof value === "string") {
    flat.push(TEXT, value);
  } else if (Array.isArray(value)) {
    flat.push(LIST, value.length);
    for (const item of value) flatten(key, item, flat, depth + 1);
  } else if (isPlainObject(value)) {
    const entries = Object.entries(value);
    flat.push(TABLE, entries.length);
    for (const [name, item] of entries) {
      flat.push(name);
      flatten(key, item, flat, depth + 1);
    }
  } else {
    throw wrongType(`the setting ${key}`, "a number, a boolean, a string, an array or a plain object", value);
  }
}

/** Has the library spell `count` settings, each a key and a value, as a `Recipe` keeps them. */
export function spell(engine: Engine, count: number, flat: Flat): [string, string][] {
  const request = new Request().number(count);
  for (const part of flat) {
    if (typeof part === "string") request.text(part);
    else request.number(part);
  }
  const reply = engine.call("spell_settings", request);
  return reply.list(() => [reply.text(), reply.text()]);
}
