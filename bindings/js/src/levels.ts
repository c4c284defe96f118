import * as check from "./check.js";
import type { Engine } from "./engine.js";
import type { Point, Rect, Size } from "./geometry.js";
import { lazyFields } from "./lazy.js";
import type { Reply, Request } from "./message.js";
import { describe, type RecipeSource, requestFor, type Settings, type TileKinds } from "./recipes.js";
import { type LevelRooms, type Props, readRooms } from "./rooms.js";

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
  props: Props;
  /** Only for furniture: how many columns it covers, from `x`. */
  width?: number;
  /** Only for furniture: how many rows it covers, from `y`. */
  height?: number;
  /** Only for furniture: the side from which a player can walk up to it. */
  facing?: "north" | "east" | "south" | "west";
  /** Only for furniture: whether it stops a walker, as a wall does. */
  blocks?: boolean;
}

/** What a level and a piece of a world both have. */
export interface TileMap extends Size {
  /** Row by row: the tile at (x, y) is `tiles[y * width + x]`. */
  tiles: Uint32Array;
  tileKinds: TileKinds;
  /** The lowest walkable value. */
  threshold: number;
  things: Thing[];
  /** The places in `tiles` that furniture blocks, in order. Paths, distances, surveys and collision go round them. */
  blockedTiles: Uint32Array;
}

export interface Level extends TileMap, LevelRooms {
  seed: number;
  /** Only those that stages listed. `allRooms` has vaults and chambers too. */
  rooms: Room[];
  /** Pairs of rooms that a corridor joins, by their places in the list. */
  links: [number, number][];
  /** Only those that open into a listed room. */
  doors: Door[];
  stairs: Stairs | null;
  /** A sentence for each stage that placed fewer than its `count`. */
  notes: string[];
}

/** A level as it was after one stage. */
export interface Frame extends Level {
  stage: string;
}

type Heading = Pick<Level, "width" | "height" | "seed" | "tileKinds" | "threshold">;

/** What a level is made from. */
interface Order {
  heading: Heading;
  /** Starts a request about that level. */
  request(): Request;
}

const addLazyRooms = lazyFields<LevelRooms>(["allRooms", "allDoors", "roomMap"]);

function orderFor(engine: Engine, source: RecipeSource, options: RunOptions): Order {
  check.options(options, ["width", "height", "seed", "settings"]);
  const recipe = describe(engine, source, options.settings);
  const { width = recipe.width, height = recipe.height } = options;
  check.size(width, height);
  const seed = check.seed(options.seed);
  return {
    heading: { width, height, seed, tileKinds: recipe.tileKinds, threshold: recipe.threshold },
    request: () => requestFor(recipe).number(width).number(height).number(seed),
  };
}

export function run(engine: Engine, source: RecipeSource, options: RunOptions = {}): Level {
  const order = orderFor(engine, source, options);
  const level = readLevel(order.heading, engine.call("run", order.request()));
  return addLazyRooms(level, () => askForRooms(engine, order));
}

export function runStages(engine: Engine, source: RecipeSource, options: RunOptions = {}): Frame[] {
  const order = orderFor(engine, source, options);
  const { heading } = order;
  const mostFrames = Math.floor(check.MAX_TILES / Math.max(1, heading.width * heading.height));
  const reply = engine.call("run_stages", order.request().number(mostFrames));
  const frames = [];
  for (let stage = reply.text(); stage; stage = reply.text()) frames.push({ stage, ...readLevel(heading, reply) });
  const stagesRun = reply.number();
  if (stagesRun > mostFrames) throw new RangeError(`${stagesRun} frames of this size are over 2^26 tiles`);
  return frames.map((frame, place) => addLazyRooms(frame, () => askForRooms(engine, order, place)));
}

/** Of the frame at that place, or else of the finished level. */
function askForRooms(engine: Engine, order: Order, frame?: number): LevelRooms {
  const request = order.request();
  request.optional(frame, (place) => request.number(place));
  return readRooms(engine.call("rooms", request));
}

function readLevel(heading: Heading, reply: Reply): Omit<Level, keyof LevelRooms> {
  const { width, height, seed, tileKinds, threshold } = heading;
  return {
    width,
    height,
    seed,
    tileKinds,
    threshold,
    tiles: reply.values().slice(),
    blockedTiles: reply.values().slice(),
    rooms: reply.list(() => readRoom(reply)),
    links: readLinks(reply),
    doors: reply.list(() => ({ x: reply.number(), y: reply.number(), rooms: reply.list(() => reply.number()) })),
    stairs: reply.optional(() => ({ up: reply.point(), down: reply.point(), distance: reply.number() })),
    things: reply.json(),
    notes: reply.json(),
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
