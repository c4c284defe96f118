import * as check from "./check.js";
import type { Engine } from "./engine.js";
import { type Reply, Request } from "./message.js";
import { type Flat, flatten, spell, type Value } from "./settings.js";

/** Each key is a parameter (`depth`), a stage's option (`"lakes.count"`), or any other key (`"require.loops"`). */
export type Settings = Readonly<Record<string, Value | undefined>>;

/** What one tile value means. */
export interface TileKind {
  readonly name: string;
  readonly value: number;
  readonly symbol: string;
  /** Like `"#2b6cb0"`. */
  readonly colour: string;
  readonly walkable: boolean;
}

type StandardTile = "wall" | "floor" | "door" | "secret_door" | "gate" | "stairs_up" | "stairs_down";
/** By name. */
export type TileKinds = Readonly<Record<StandardTile, TileKind> & Record<string, TileKind>>;

/** A recipe that has been checked. */
export interface Recipe {
  /** The name or the text that it came from. */
  readonly source: string;
  /** Each key that was set, and its value as TOML. */
  readonly settings: readonly (readonly [string, string])[];
  /** Without the settings. */
  readonly text: string;
  readonly isWorld: boolean;
  /** A level's size, unless the caller gives one. */
  readonly width: number;
  readonly height: number;
  readonly tileKinds: TileKinds;
  /** The lowest walkable value. */
  readonly threshold: number;
  readonly params: Readonly<Record<string, number>>;
  readonly biomeNames: readonly string[];
  readonly landmarkNames: readonly string[];
}

/** A built-in recipe's name, any recipe's text, or a checked recipe. */
export type RecipeSource = string | Recipe;

type Spelled = Pick<Recipe, "source" | "settings">;

/** As many as the module keeps. */
const MOST_KEPT = 32;
const kept = new Map<string, Recipe>();

export function requestFor({ source, settings }: Spelled): Request {
  const request = new Request().text(source);
  return request.list(settings, ([key, value]) => request.text(key).text(value));
}

export function builtInNames(engine: Engine): [levels: string[], worlds: string[]] {
  const reply = engine.call("built_in_names", new Request());
  return [reply.list(() => reply.text()), reply.list(() => reply.text())];
}

export function describe(engine: Engine, given: RecipeSource, settings: Settings = {}): Recipe {
  const base = typeof given === "string" ? { source: given, settings: [] } : given;
  if (typeof base?.source !== "string") throw check.wrongType("a recipe", "a name, a text or a Recipe", given);
  const more = check.entries("settings", settings).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  const flat: Flat = [];
  for (const [key, value] of more) {
    flat.push(key);
    flatten(key, value, flat);
  }
  // As strings, since JSON has no infinity.
  const key = JSON.stringify([base.settings, flat.map(String)]) + base.source;
  const known = kept.get(key);
  if (known) return known;

  const earlier = base.settings.filter(([key]) => more.every(([other]) => other !== key));
  const spelled = { source: base.source, settings: [...earlier, ...spell(engine, more.length, flat)] };
  const recipe = readRecipe(spelled, engine.call("describe", requestFor(spelled)));
  if (kept.size === MOST_KEPT) kept.clear();
  kept.set(key, recipe);
  return recipe;
}

/** All of it is frozen, since every level of the recipe shares it. */
function readRecipe({ source, settings }: Spelled, reply: Reply): Recipe {
  const { freeze } = Object;
  const text = reply.text();
  const isWorld = reply.flag();
  const { x: width, y: height } = reply.point();
  const tileKinds = reply.record((name) => freeze(readTileKind(name, reply))) as TileKinds;
  const walkable = Object.values(tileKinds).filter((kind) => kind.walkable);
  return freeze({
    source,
    settings: freeze(settings.map((setting) => freeze(setting))),
    text,
    isWorld,
    width,
    height,
    tileKinds: freeze(tileKinds),
    threshold: Math.min(...walkable.map((kind) => kind.value)),
    params: freeze(reply.record(() => reply.number())),
    biomeNames: freeze(reply.list(() => reply.text())),
    landmarkNames: freeze(reply.list(() => reply.text())),
  });
}

const readColour = (reply: Reply) => `#${reply.number().toString(16).padStart(6, "0")}`;

export function thingColours(engine: Engine, kinds: readonly string[]): string[] {
  if (!Array.isArray(kinds)) throw check.wrongType("kinds", "an array of names", kinds);
  const request = new Request();
  request.list(kinds, (kind) => request.text(check.text("a thing's kind", kind)));
  const reply = engine.call("thing_colours", request);
  return reply.list(() => readColour(reply));
}

function readTileKind(name: string, reply: Reply): TileKind {
  return {
    name,
    value: reply.number(),
    symbol: String.fromCodePoint(reply.number()),
    colour: readColour(reply),
    walkable: reply.flag(),
  };
}
