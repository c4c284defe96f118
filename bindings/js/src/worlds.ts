import * as check from "./check.js";
import { Edits } from "./edits.js";
import type { Engine } from "./engine.js";
import type { Point, Rect } from "./geometry.js";
import type { TileMap } from "./levels.js";
import { Request } from "./message.js";
import { describe, type Recipe, type RecipeSource, requestFor, type Settings } from "./recipes.js";

export interface WorldOptions {
  /** From 0 to 2^53 - 1. By default a random one, which the world records. */
  seed?: number;
  /** `depth` says which floor. */
  settings?: Settings;
}

/** A rectangle of a world. Its `x` and `y`, and those of its things, count from the world's origin. */
export interface Patch extends TileMap, Rect {
  /** For each tile, an index into the recipe's `biomeNames`. */
  biomes: Uint32Array;
}

export interface Whereabouts {
  /** Its middle tile. */
  at: Point;
  bounds: Rect;
}

export interface View {
  /** In tiles, with any fraction. */
  position: Point;
  /** By default, east. */
  facing?: Point;
  /** The whole angle that is seen, in degrees. By default, 360. */
  angle?: number;
  /** How far is seen, in tiles. By default, 128. */
  distance?: number;
  /** How far round chunks are needed, whichever way it faces. By default, 32. */
  around?: number;
}

/** One floor of an endless world. It stores no tiles. */
export class World {
  readonly #engine: Engine;
  #edits: Edits | undefined;
  readonly recipe: Recipe;
  readonly seed: number;
  /** A chunk's side, in tiles. */
  readonly chunkSize: number;

  /** @internal */
  constructor(engine: Engine, source: RecipeSource, options: WorldOptions = {}) {
    check.options(options, ["seed", "settings"]);
    this.#engine = engine;
    this.recipe = describe(engine, source, options.settings);
    this.seed = check.seed(options.seed);
    this.chunkSize = engine.call("chunk_size", this.#request()).number();
  }

  #request(): Request {
    return requestFor(this.recipe).number(this.seed);
  }

  /** The same floor, whose chunks and rectangles follow these edits, including any that are made later. */
  withEdits(edits: Edits): World {
    if (!(edits instanceof Edits)) throw check.wrongType("the edits", "what edits() gives", edits);
    const world = new World(this.#engine, this.recipe, { seed: this.seed });
    world.#edits = edits;
    return world;
  }

  /** Any rectangle. */
  rect({ x, y, width, height }: Rect): Patch {
    check.size(width, height);
    const request = this.#request().number(check.whole("x", x)).number(check.whole("y", y));
    request.number(width).number(height);
    const reply = this.#edits ? this.#edits.askForRect(request) : this.#engine.call("rect", request);
    const layers = reply.values();
    const tiles = layers.slice(0, width * height);
    const biomes = layers.slice(width * height);
    const { tileKinds, threshold } = this.recipe;
    const blockedTiles = reply.values().slice();
    return { x, y, width, height, tiles, biomes, tileKinds, threshold, blockedTiles, things: reply.json() };
  }

  /** The chunk at a position that counts in chunks. */
  chunk(chunk: Point): Patch {
    const { x, y } = check.point("the chunk", chunk);
    const side = this.chunkSize;
    return this.rect({ x: x * side, y: y * side, width: side, height: side });
  }

  /** The chunks that a viewer needs, nearest first. */
  chunksInView(view: View): Point[] {
    check.options(view, ["position", "facing", "angle", "distance", "around"]);
    const request = new Request().number(this.chunkSize).point(check.point("position", view.position, check.number));
    request.optional(view.facing, (facing) => request.point(check.point("facing", facing, check.number)));
    for (const name of ["angle", "distance", "around"] as const) {
      request.optional(view[name], (value) => request.number(check.number(name, value)));
    }
    const reply = this.#engine.call("chunks_in_view", request);
    return reply.list(() => reply.point());
  }

  /** The name of a tile's biome. */
  biomeAt(at: Point): string {
    const index = this.#engine.call("biome_at", this.#request().point(check.point("the tile", at))).number();
    return this.recipe.biomeNames[index] as string;
  }

  /** Plain floor that is joined to the rest. */
  spawnNear(at: Point): Point {
    return this.#engine.call("spawn_near", this.#request().point(check.point("the tile", at))).point();
  }

  /** The nearest landmark of a name, `"stairs_up"` or `"stairs_down"`, or null if this floor has none. */
  nearest(name: string, at: Point): Whereabouts | null {
    check.choice("the name", name, [...this.recipe.landmarkNames, "stairs_up", "stairs_down"]);
    const request = this.#request().text(name).point(check.point("the tile", at));
    const reply = this.#engine.call("nearest", request);
    return reply.optional(() => ({ at: reply.point(), bounds: reply.rect() }));
  }
}
