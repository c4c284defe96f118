// Every call, bound to one module.

import { Edits, seedFrom } from "./edits.js";
import type { Engine } from "./engine.js";
import type { Point, Rect } from "./geometry.js";
import type {
  AutotileSet,
  Autotiles,
  DistanceOptions,
  Grid,
  Outline,
  PathOptions,
  Route,
  SceneOptions,
  WeightedDistanceOptions,
} from "./grids.js";
import * as grids from "./grids.js";
import { type Frame, type Level, type RunOptions, run, runStages } from "./levels.js";
import { builtInNames, describe, type Recipe, type RecipeSource, type Settings, thingColours } from "./recipes.js";
import { Skin } from "./skins.js";
import { type Survey, survey } from "./surveys.js";
import { World, type WorldOptions } from "./worlds.js";

export interface Drunkard {
  /** The built-in recipes for levels. */
  readonly levelNames: readonly string[];
  /** The built-in recipes for worlds. */
  readonly worldNames: readonly string[];

  /** Checks a recipe, and tells its text, size, tiles and parameters. */
  recipe(source: RecipeSource, settings?: Settings): Recipe;
  /** Makes a level. */
  run(source: RecipeSource, options?: RunOptions): Level;
  /** The level after each stage. */
  runStages(source: RecipeSource, options?: RunOptions): Frame[];
  /** A level's zones, main route and flaws, from its tiles and things as they are now. */
  survey(level: Level): Survey;
  /** A colour like `"#0055ee"` for each of these kinds of thing, as the command would draw them in one picture. */
  thingColours(kinds: readonly string[]): string[];
  /** One floor of an endless world. */
  world(source: RecipeSource, options?: WorldOptions): World;
  /** A record of what a player changes in a world. It starts empty, or from a text that its `save` gave. */
  edits(saved?: string): Edits;
  /** A seed for any text or number, the same in every language. A whole number from 0 to `MAX_SEED` is its own seed. */
  seedFrom(value: string | number | bigint): number;

  /** Reads and checks a skin's TOML. */
  skin(text: string): Skin;

  /** A picture for each solid tile, or for each corner of the grid with `"dual"`. */
  autotile(grid: Grid, set: AutotileSet, options?: SceneOptions): Autotiles;
  /** The solid neighbours that each picture stands for: north 1, north-east 2, and so on clockwise. */
  autotileMasks(set: AutotileSet): Uint8Array;
  /** The solid tiles as the fewest rectangles. Here and below, furniture that blocks the way counts as wall. */
  wallRects(grid: Grid, options?: SceneOptions): Rect[];
  /** The solid tiles as closed outlines, with their holes. */
  wallOutlines(grid: Grid, options?: SceneOptions): Outline[];
  /** A cheapest path, or null if there is none. */
  cheapestPath(grid: Grid, from: Point, to: Point, options?: PathOptions): Route | null;
  /** For each tile, the steps to the nearest source, or `UNREACHABLE`. */
  distanceMap(grid: Grid, sources: readonly Point[], options?: DistanceOptions): Uint32Array;
  /** For each tile, the cost of a cheapest path from the nearest source, or `Infinity`. */
  weightedDistanceMap(grid: Grid, sources: readonly Point[], options?: WeightedDistanceOptions): Float64Array;
}

/** @internal */
export function bind(engine: Engine): Drunkard {
  const [levelNames, worldNames] = builtInNames(engine);
  return {
    levelNames,
    worldNames,
    recipe: describe.bind(null, engine),
    run: run.bind(null, engine),
    runStages: runStages.bind(null, engine),
    survey: survey.bind(null, engine),
    thingColours: thingColours.bind(null, engine),
    world: (source, options) => new World(engine, source, options),
    edits: (saved) => new Edits(engine, saved),
    seedFrom: seedFrom.bind(null, engine),
    skin: (text) => new Skin(engine, text),
    autotile: grids.autotile.bind(null, engine),
    autotileMasks: grids.autotileMasks.bind(null, engine),
    wallRects: grids.wallRects.bind(null, engine),
    wallOutlines: grids.wallOutlines.bind(null, engine),
    cheapestPath: grids.cheapestPath.bind(null, engine),
    distanceMap: grids.distanceMap.bind(null, engine),
    weightedDistanceMap: grids.weightedDistanceMap.bind(null, engine),
  };
}
