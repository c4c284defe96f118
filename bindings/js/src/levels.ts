import * as check from "./check.js";
import type { Engine } from "./engine.js";
import type { Point, Rect, Size } from "./geometry.js";
import type { Reply, Request } from "./message.js";
import { describe, type RecipeSource, requestFor, type Settings, type TileKinds } from "./recipes.js";

export interface RunOptions {
  /** By default, the recipe's. */
  width?: number;
  height?: number;
  /** From 0 to 2^53 - 1. By default a random one, which the level records. */
  seed?: number;
  settings?: Settings;
}

/** The box round a room's floor. */
export interface Room extends Rect {
  name: string | null;
  shape: "rectangle" | "disc";
  /** It is there only because a corridor passes through. */
  minor: boolean;
}

export interface Door extends Point {
  /** The one or two rooms that it opens into, by their places in the list. */
  rooms: number[];
}

export interface Stairs {
  up: Point;
  down: Point;
  /** The shortest four-way walk between them. */
  distance: number;
}

/** Something that stands on a tile. A key opens the gates with its id. */
export interface Thing extends Point {
  kind: string;
  id: number;
}

/** What a level and a piece of a world both have. */
export interface TileMap extends Size {
  /** Row by row: the tile at (x, y) is `tiles[y * width + x]`. */
  tiles: Uint32Array;
  tileKinds: TileKinds;
  /** The lowest walkable value. */
  threshold: number;
  things: Thing[];
}

export interface Level extends TileMap {
  seed: number;
  rooms: Room[];
  /** Pairs of rooms that a corridor joins, by their places in the list. */
  links: [number, number][];
  doors: Door[];
  stairs: Stairs | null;
}

/** A level as it was after one stage. */
export interface Frame extends Level {
  stage: string;
}

type Heading = Pick<Level, "width" | "height" | "seed" | "tileKinds" | "threshold">;

function prepare(engine: Engine, source: RecipeSource, options: RunOptions): [Heading, Request] {
  check.options(options, ["width", "height", "seed", "settings"]);
  const recipe = describe(engine, source, options.settings);
  const { width = recipe.width, height = recipe.height } = options;
  check.size(width, height);
  const seed = check.seed(options.seed);
  const request = requestFor(recipe).number(width).number(height).number(seed);
  return [{ width, height, seed, tileKinds: recipe.tileKinds, threshold: recipe.threshold }, request];
}

export function run(engine: Engine, source: RecipeSource, options: RunOptions = {}): Level {
  const [heading, request] = prepare(engine, source, options);
  return readLevel(heading, engine.call("run", request));
}

export function runStages(engine: Engine, source: RecipeSource, options: RunOptions = {}): Frame[] {
  const [heading, request] = prepare(engine, source, options);
  const mostFrames = Math.floor(check.MAX_TILES / Math.max(1, heading.width * heading.height));
  const reply = engine.call("run_stages", request.number(mostFrames));
  const frames = [];
  for (let stage = reply.text(); stage; stage = reply.text()) frames.push({ stage, ...readLevel(heading, reply) });
  const stagesRun = reply.number();
  if (stagesRun > mostFrames) throw new RangeError(`${stagesRun} frames of this size are over 2^26 tiles`);
  return frames;
}

function readLevel({ width, height, seed, tileKinds, threshold }: Heading, reply: Reply): Level {
  return {
    width,
    height,
    seed,
    tileKinds,
    threshold,
    tiles: reply.values().slice(),
    rooms: reply.list(() => readRoom(reply)),
    links: readLinks(reply),
    doors: reply.list(() => ({ x: reply.number(), y: reply.number(), rooms: reply.list(() => reply.number()) })),
    stairs: reply.optional(() => ({ up: reply.point(), down: reply.point(), distance: reply.number() })),
    things: readThings(reply),
  };
}

function readRoom(reply: Reply): Room {
  const name = reply.text() || null;
  const { x, y, width, height } = reply.rect();
  return { name, x, y, width, height, shape: reply.flag() ? "disc" : "rectangle", minor: reply.flag() };
}

export function readLinks(reply: Reply): [number, number][] {
  return reply.list(() => [reply.number(), reply.number()]);
}

export function readThings(reply: Reply): Thing[] {
  let kind = "";
  return reply.list(() => {
    kind = reply.text() || kind;
    return { kind, id: reply.number(), x: reply.number(), y: reply.number() };
  });
}
