// Questions about any tiles: autotiles, collision, paths and distances.

import * as check from "./check.js";
import type { Engine } from "./engine.js";
import type { Point, Rect, Size } from "./geometry.js";
import { Request } from "./message.js";
import type { TileKinds } from "./recipes.js";

/** Where `autotile` has no picture. */
export const NO_TILE = 255;
/** Where `distanceMap` found no way. */
export const UNREACHABLE = check.MAX_U32;

const SETS = ["edge16", "blob47", "dual"] as const;
export const BEYONDS = ["solid", "open", "nearest", "margin"] as const;
const NEIGHBOURS = [4, 8, 6] as const;

export type AutotileSet = (typeof SETS)[number];
/** Six is for hexes, with the odd rows shifted right. */
export type Neighbours = (typeof NEIGHBOURS)[number];
/** A tile's value, or its name if the grid has `tileKinds`. */
export type Tile = number | string;

/** A level, a piece of a world, or tiles of your own. */
export interface Grid extends Size {
  /** Row by row. */
  tiles: ArrayLike<number>;
  /** The lowest walkable value. By default, 1. */
  threshold?: number;
  tileKinds?: TileKinds;
  /** The places in `tiles` that furniture blocks. All but autotiles take them to be wall. */
  blockedTiles?: ArrayLike<number>;
}

export interface SceneOptions {
  /** By default, the unwalkable tiles. */
  solid?: readonly Tile[];
  /** What lies past the edge; by default, `"solid"`. With `"margin"`, the outermost tiles say, and are left out. */
  beyond?: (typeof BEYONDS)[number];
}

export interface Autotiles extends Size {
  /** A picture for each cell, row by row, or `NO_TILE`. */
  indices: Uint8Array;
}

/** The corners of one solid shape, clockwise, and of its holes, anticlockwise. */
export interface Outline {
  outline: Point[];
  holes: Point[][];
}

export interface DistanceOptions {
  /** By default, 4. */
  neighbours?: Neighbours;
}

interface Rules extends DistanceOptions {
  /** The cost of entering a tile, from 0 (impassable) to 10000. Any other costs 1 if it is walkable. */
  costs?: Readonly<Record<Tile, number>>;
  /** Whether an eight-way step may go diagonally past an impassable tile. By default, true. */
  cutCorners?: boolean;
  /** Whether a diagonal step costs root two times as much as a straight one. By default, false. */
  trueDiagonals?: boolean;
}

export interface PathOptions extends Rules {
  /** Use the fastest search, which may choose another of the equally cheap paths. By default, false. */
  quick?: boolean;
}

export interface WeightedDistanceOptions extends Rules {
  /** The highest cost to reach. By default, there is none. */
  limit?: number;
}

export interface Route {
  /** With both ends. */
  points: Point[];
  /** Of entering each tile after the first. */
  cost: number;
}

/** A copy of a grid's tiles, with wall in place of the furniture that blocks the way. */
export function walkingTiles(grid: Grid): Uint32Array {
  const tiles = ownTiles(grid).slice();
  const { blockedTiles = [], tileKinds } = grid;
  if (typeof blockedTiles?.length !== "number") throw check.wrongType("blockedTiles", "an array", blockedTiles);
  const wall = tileKinds?.wall?.value ?? 0;
  for (let index = 0; index < blockedTiles.length; index++) {
    tiles[check.whole("each of blockedTiles", blockedTiles[index], 0, tiles.length - 1)] = wall;
  }
  return tiles;
}

/** Most grids have no furniture, and are spared the copy. */
const tilesToWalk = (grid: Grid) => (grid?.blockedTiles?.length ? walkingTiles(grid) : ownTiles(grid));

export function ownTiles(grid: Grid): Uint32Array {
  if (typeof grid?.tiles?.length !== "number") {
    throw check.wrongType("a grid", "{ width, height, tiles }, with an array of tiles", grid);
  }
  const { width, height, tiles } = grid;
  check.size(width, height);
  if (tiles.length !== width * height) {
    throw new RangeError(`tiles must be one flat array of ${width} x ${height} values, not of ${tiles.length}`);
  }
  return asValues(tiles);
}

export function requestForGrid(grid: Grid, tiles = tilesToWalk(grid)): Request {
  const { width, height, threshold = 1 } = grid;
  const request = new Request().array(tiles).number(width).number(height);
  return request.number(check.whole("threshold", threshold, 0, check.MAX_U32));
}

/** A world's coordinates are an easy mistake to make here, so the message says what counts. */
function pointOn({ width, height }: Grid, name: string, given: Point): Point {
  const { x, y } = check.point(name, given);
  if (x >= 0 && y >= 0 && x < width && y < height) return { x, y };
  throw new RangeError(
    `${name} must lie on the ${width} x ${height} grid, whose top left tile is 0, 0; not at ${x}, ${y}`,
  );
}

function asValues(tiles: ArrayLike<number>): Uint32Array {
  if (tiles instanceof Uint32Array) return tiles;
  if (tiles instanceof Uint8Array || tiles instanceof Uint16Array) return new Uint32Array(tiles);
  const values = new Uint32Array(tiles.length);
  for (let index = 0; index < values.length; index++) {
    values[index] = check.whole("each tile", tiles[index], 0, check.MAX_U32);
  }
  return values;
}

export function valueOfTile({ tileKinds }: Pick<Grid, "tileKinds">, tile: Tile): number {
  const kind = typeof tile === "string" && tileKinds && Object.hasOwn(tileKinds, tile) && tileKinds[tile];
  if (kind) return kind.value;
  // An object's keys are always strings.
  if (/^\d+$/.test(String(tile))) return check.whole("a tile", Number(tile), 0, check.MAX_U32);
  const names = tileKinds ? `, or one of ${Object.keys(tileKinds).join(", ")}` : "";
  throw check.wrongType("a tile", `a value${names}`, tile);
}

function requestForScene(grid: Grid, options: SceneOptions, tilesOf = tilesToWalk): Request {
  check.options(options, ["solid", "beyond"]);
  const request = requestForGrid(grid, tilesOf(grid));
  request.optional(options.solid, (solid) => {
    if (!Array.isArray(solid)) throw check.wrongType("solid", "an array of tiles", solid);
    request.array(Uint32Array.from(solid, (tile) => valueOfTile(grid, tile)));
  });
  return request.number(check.choice("beyond", options.beyond ?? "solid", BEYONDS));
}

export function autotile(engine: Engine, grid: Grid, set: AutotileSet, options: SceneOptions = {}): Autotiles {
  const request = requestForScene(grid, options, ownTiles);
  const reply = engine.call("autotile", request.number(check.choice("the set", set, SETS)));
  return { width: reply.number(), height: reply.number(), indices: reply.bytes().slice() };
}

export function autotileMasks(engine: Engine, set: AutotileSet): Uint8Array {
  const request = new Request().number(check.choice("the set", set, SETS));
  return engine.call("autotile_masks", request).bytes().slice();
}

export function wallRects(engine: Engine, grid: Grid, options: SceneOptions = {}): Rect[] {
  const reply = engine.call("wall_rects", requestForScene(grid, options));
  return reply.list(() => reply.rect());
}

export function wallOutlines(engine: Engine, grid: Grid, options: SceneOptions = {}): Outline[] {
  const reply = engine.call("wall_outlines", requestForScene(grid, options));
  const shapes: Outline[] = [];
  for (let left = reply.number(); left > 0; left--) {
    const isHole = reply.flag();
    const corners = reply.list(() => reply.point());
    if (isHole) shapes.at(-1)?.holes.push(corners);
    else shapes.push({ outline: corners, holes: [] });
  }
  return shapes;
}

function neighboursOf({ neighbours = 4 }: DistanceOptions): number {
  check.choice("neighbours", neighbours, NEIGHBOURS);
  return neighbours;
}

const MOST_COST = 10_000;
const RULES = ["neighbours", "costs", "cutCorners", "trueDiagonals"];

function writeRules(request: Request, grid: Grid, options: PathOptions): Request {
  request.number(neighboursOf(options));
  request.list(check.entries("costs", options.costs ?? {}), ([tile, cost]) => {
    request.number(valueOfTile(grid, tile)).number(check.whole("a cost", cost, 0, MOST_COST));
  });
  const { cutCorners = true, trueDiagonals = false, quick = false } = options;
  for (const [name, flag] of Object.entries({ cutCorners, trueDiagonals, quick })) {
    request.number(check.choice(name, flag, [false, true]));
  }
  return request;
}

export function cheapestPath(
  engine: Engine,
  grid: Grid,
  from: Point,
  to: Point,
  options: PathOptions = {},
): Route | null {
  check.options(options, [...RULES, "quick"]);
  const request = requestForGrid(grid)
    .point(pointOn(grid, "from", from))
    .point(pointOn(grid, "to", to));
  const reply = engine.call("cheapest_path", writeRules(request, grid, options));
  return reply.optional(() => ({ points: reply.list(() => reply.point()), cost: reply.number() }));
}

function requestForSources(grid: Grid, sources: readonly Point[]): Request {
  if (!Array.isArray(sources)) throw check.wrongType("sources", "an array of { x, y }", sources);
  const request = requestForGrid(grid);
  return request.list(sources, (source) => request.point(pointOn(grid, "a source", source)));
}

export function distanceMap(
  engine: Engine,
  grid: Grid,
  sources: readonly Point[],
  options: DistanceOptions = {},
): Uint32Array {
  check.options(options, ["neighbours"]);
  const request = requestForSources(grid, sources).number(neighboursOf(options));
  return engine.call("distance_map", request).values().slice();
}

export function weightedDistanceMap(
  engine: Engine,
  grid: Grid,
  sources: readonly Point[],
  options: WeightedDistanceOptions = {},
): Float64Array {
  check.options(options, [...RULES, "limit"]);
  const request = writeRules(requestForSources(grid, sources), grid, options);
  request.number(check.number("limit", options.limit ?? Infinity));
  return new Float64Array(engine.call("weighted_distance_map", request).bytes().slice().buffer);
}
