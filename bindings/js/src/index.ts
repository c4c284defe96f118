import { bind, type Drunkard } from "./drunkard.js";
import { Engine } from "./engine.js";
import { compile } from "./module.js";

export { MAX_SEED, MAX_TILES } from "./check.js";
export type { Edits, ThingName } from "./edits.js";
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
export { NO_TILE, UNREACHABLE, walkingTiles } from "./grids.js";
export type { Door, Frame, Level, Room, RunOptions, Stairs, Thing, TileMap } from "./levels.js";
export type { Recipe, RecipeSource, Settings, TileKind, TileKinds } from "./recipes.js";
export type { DoorInfo, LevelRooms, Props, RoomInfo, WayIn } from "./rooms.js";
export { roomAt, roomTiles } from "./rooms.js";
export type { Value } from "./settings.js";
export type { Nudges, PaintedLayer, PaintOptions, PictureSource, Skin } from "./skins.js";
export { NO_PICTURE } from "./skins.js";
export type { Chokepoint, Survey, Zone } from "./surveys.js";
export type { Patch, View, Whereabouts, World, WorldOptions } from "./worlds.js";
export type { Drunkard };

/**
 * Loads the library. Every call is synchronous after that.
 *
 * @param wasm The address of `drunkard.wasm`, its bytes, or its compiled module. It is needed only if that file is not
 * beside this one, and your bundler has not followed it.
 */
export async function load(wasm?: string | object): Promise<Drunkard> {
  const module = await compile(wasm);
  return bind(new Engine(module, await WebAssembly.instantiate(module)));
}
