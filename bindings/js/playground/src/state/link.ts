// A design, and its spelling after the `#` of an address. Links are stored, so no key may change its meaning.

import { MAX_SEED, type Point, type Size } from "drunkard";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";

export interface Design {
  /** A built-in recipe's name, or else what to call the recipe's files. */
  name: string;
  /** What the user has called it, in any words. */
  title?: string;
  /** Null for a built-in recipe as it comes. */
  text: string | null;
  /** Null for the recipe's own. */
  size: Size | null;
  seed: number;
  /** In a world: the tile in the middle of the view. */
  at: Point | null;
}

export const FIRST_SEED = 7;
/** The most that a canvas holds on a phone. */
export const LONGEST_SIDE = 4096;
export const LONGEST_NAME = 40;
export const LONGEST_TITLE = 60;
export const WORLD_LIMIT = 2 ** 34;
/** The library's limit for a recipe. */
const MOST_BYTES = 2 ** 20;
/** Inflating this much gives a megabyte at most, so a link that would give far more is stopped early. */
const BYTES_PER_PUSH = 1024;

export const fitsThePlayground = ({ width, height }: Size) => Math.max(width, height) <= LONGEST_SIDE;

/** What the command would be given: a built-in name, or a file's. */
export const sourceOf = ({ name, text }: Design) => (text === null ? name : `${name}.toml`);
export const titleOf = (design: Design) => design.title ?? sourceOf(design);

export function toLink({ name, title, text, size, seed, at }: Design): string {
  const parts = [`name=${name}`, `seed=${seed}`];
  if (title) parts.push(new URLSearchParams({ title }).toString());
  if (size) parts.push(`size=${size.width}x${size.height}`);
  if (at) parts.push(`at=${at.x},${at.y}`);
  if (text !== null) parts.push(`text=${pack(text)}`);
  return `#${parts.join("&")}`;
}

/** Null for the gallery. It throws if the link is damaged. */
export function fromLink(link: string): Design | null {
  const parts = new URLSearchParams(link.slice(1));
  if (!parts.has("name") && !parts.has("text")) return null;
  const name = parts.get("name") ?? "recipe";
  // It goes into file names and code.
  if (!/^[a-z][a-z0-9_]*$/.test(name) || name.length > LONGEST_NAME) throw new Error("its name is not a plain word");
  const [seed = FIRST_SEED] = numbers(parts, "seed", /^(\d+)$/, 0, MAX_SEED);
  const [width, height] = numbers(parts, "size", /^(\d+)x(\d+)$/, 1, LONGEST_SIDE);
  const [x, y] = numbers(parts, "at", /^(-?\d+),(-?\d+)$/, -WORLD_LIMIT, WORLD_LIMIT - 1);
  const packed = parts.get("text");
  return {
    name,
    title: parts.get("title")?.slice(0, LONGEST_TITLE) || undefined,
    seed,
    size: width && height ? { width, height } : null,
    at: x !== undefined && y !== undefined ? { x, y } : null,
    text: packed === null ? null : unpack(packed),
  };
}

/** Null if the link is damaged. */
export function designIn(link: string): Design | null {
  try {
    return fromLink(link);
  } catch {
    return null;
  }
}

function numbers(parts: URLSearchParams, key: string, form: RegExp, least: number, most: number): number[] {
  const given = parts.get(key);
  if (given === null) return [];
  const found = form.exec(given)?.slice(1).map(Number);
  if (found?.every((number) => number >= least && number <= most)) return found;
  throw new Error(`its ${key} must be in whole numbers from ${least} to ${most}`);
}

function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): string {
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((bytes, isLast) => {
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let start = 0; start < bytes.length && text.length <= MOST_BYTES; start += BYTES_PER_PUSH) {
      inflater.push(bytes.subarray(start, start + BYTES_PER_PUSH), start + BYTES_PER_PUSH >= bytes.length);
    }
  } catch {
    throw new Error("its recipe is cut short or damaged");
  }
  if (text.length > MOST_BYTES) throw new Error("its recipe is over 1 MiB");
  // As the editor holds it, so that places in the two agree.
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}
