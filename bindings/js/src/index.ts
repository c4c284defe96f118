import { bind, type Drunkard } from "./drunkard.js";
import { Engine } from "./engine.js";

export { MAX_SEED, MAX_TILES } from "./check.js";
export { DrunkardError } from "./errors.js";
export type { Point, Rect, Size } from "./geometry.js";
export type {
  AutotileSet,
  Autotiles,
  DistanceOptions,
  Grid,
  Neighbours,
  Outline,
  PathOptions,
  Route,
  SceneOptions,
  Tile,
  WeightedDistanceOptions,
} from "./grids.js";
export { NO_TILE, UNREACHABLE } from "./grids.js";
export type { Door, Frame, Level, Room, RunOptions, Stairs, Thing, TileMap } from "./levels.js";
export type { Recipe, RecipeSource, Settings, TileKind, TileKinds } from "./recipes.js";
export type { Chokepoint, Survey, Zone } from "./surveys.js";
export type { Value } from "./toml.js";
export type { Patch, View, Whereabouts, World, WorldOptions } from "./worlds.js";
export type { Drunkard };

/** As much of Node as is needed. Asking it for `fs`, rather than importing that, keeps bundlers out of the matter. */
declare const process: {
  getBuiltinModule?(name: "fs/promises"): { readFile(file: URL | string): Promise<BufferSource> };
};

/**
 * Loads the library. Every call is synchronous after that.
 *
 * @param wasm The address of `drunkard.wasm`, its bytes, or its compiled module. It is needed only if that file is not
 * beside this one, and your bundler has not followed it.
 */
export async function load(wasm: string | object = new URL("./drunkard.wasm", import.meta.url)): Promise<Drunkard> {
  const module = wasm instanceof WebAssembly.Module ? wasm : await WebAssembly.compile(await bytesOf(wasm));
  return bind(new Engine(module, await WebAssembly.instantiate(module)));
}

async function bytesOf(wasm: string | object): Promise<BufferSource> {
  if (typeof wasm !== "string" && !(wasm instanceof URL)) return wasm as BufferSource;
  const files = typeof process === "undefined" ? undefined : process.getBuiltinModule?.("fs/promises");
  if (files && !/^(https?|data|blob):/.test(`${wasm}`)) return files.readFile(wasm);
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`cannot load ${wasm}: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}
