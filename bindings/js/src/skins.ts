// Skins, and painting with them.

import * as check from "./check.js";
import type { Engine } from "./engine.js";
import type { Point, Rect, Size } from "./geometry.js";
import { BEYONDS, type Grid, ownTiles, type SceneOptions } from "./grids.js";
import { Guest } from "./guest.js";
import { type Reply, Request } from "./message.js";
import { describe, type TileKinds } from "./recipes.js";
import { World } from "./worlds.js";

/** In a cell that has none. */
export const NO_PICTURE = -1;
/** It names no tiles of its own, so it has just the standard ones. */
const PLAIN_RECIPE = 'stage = [{ use = "carve_cave" }]';

export interface PaintOptions {
  /** Another seed picks other pictures, wherever there is a choice. By default, 0. */
  seed?: number;
  /** Paint only the cells that could be different now that these tiles have changed. */
  changed?: Rect;
  /** The place in the world of cell 0, 0, by which pictures are picked. */
  origin?: Point;
  /** What lies past the edge. With `"margin"`, the skin's `margin` of outermost tiles say, and are left out. */
  beyond?: SceneOptions["beyond"];
}

/** How each cell's picture is drawn, beyond what its layer says. */
export interface Nudges {
  /** Pixels to the right. */
  x: Int16Array;
  /** Pixels down. */
  y: Int16Array;
  /** From 0, which is invisible, to 255. */
  opacity: Uint8Array;
}

/** A grid of pictures. Its arrays go row by row over its `cells`. */
export interface PaintedLayer {
  name: string;
  indexInSkin: number;
  /** How many grids of the same layer of the skin lie under this one. */
  heightInStack: number;
  cells: Rect;
  /** A picture's number, or `NO_PICTURE`. */
  pictures: Int32Array;
  /** 1 swaps left and right, 2 swaps top and bottom, and 4 swaps rows and columns before either. */
  flips: Uint8Array;
  nudges: Nudges | null;
  /** How far to move the whole layer, in pixels. */
  offset: Point;
  /** From 0, which is invisible, to 1. */
  opacity: number;
  /** Whether it is on the dual grid, so that each cell is centred on a tile's first corner. */
  onCorners: boolean;
  /** Whether a terrain lacked a picture that some cell needs, so that the closest was used. */
  hasNearMisses: boolean;
}

export interface PictureSource {
  /** Its sheet's image. */
  image: string;
  /** In pixels of that image. */
  rect: Rect;
}

/** Says which of a game's pictures draw which tiles. One skin serves any recipe. */
export class Skin {
  readonly #engine: Engine;
  readonly #guest: Guest;
  /** A game asks for one in each cell that it draws. */
  readonly #sources = new Map<number, PictureSource>();
  /** Of a cell, in pixels. */
  readonly tileSize: Readonly<Size>;
  /** How far away a tile can be, and still change a cell's pictures. */
  readonly margin: number;
  /** Whether its cells are diamonds. */
  readonly isometric: boolean;

  /** @internal */
  constructor(engine: Engine, text: string) {
    check.text("a skin's text", text);
    this.#engine = engine;
    this.#guest = new Guest(engine, () => this.#guest.call("read_skin", new Request().text(text)));
    const reply = this.#guest.ask("skin_facts");
    this.tileSize = { width: reply.number(), height: reply.number() };
    this.margin = reply.number();
    this.isometric = reply.flag();
  }

  /** Where a picture is among the skin's sheets. The answer is frozen, since it is given again. */
  locate(picture: number): PictureSource {
    const known = this.#sources.get(picture);
    if (known) return known;
    const reply = this.#guest.ask("locate", new Request().number(check.whole("a picture", picture, 0, check.MAX_U32)));
    const source = Object.freeze({ image: reply.text(), rect: Object.freeze(reply.rect()) });
    this.#sources.set(picture, source);
    return source;
  }

  /** The picture for a kind of thing, or null if it has none. */
  thingPicture(kind: string): number | null {
    return this.#guest.ask("thing_picture", new Request().text(check.text("a thing's kind", kind))).numberOrNull();
  }

  /** The layers for a grid's tiles, from the bottom up. With no `tileKinds`, 0 is wall, 1 is floor, and so on. */
  paint(grid: Grid, options: PaintOptions = {}): PaintedLayer[] {
    check.options(options, ["seed", "changed", "origin", "beyond"]);
    const { seed = 0, origin = { x: 0, y: 0 }, beyond = "solid" } = options;
    const changed = options.changed === undefined ? undefined : check.rect("changed", options.changed);
    const request = this.#requestForTiles(grid, changed);
    writeKinds(request, grid.tileKinds ?? describe(this.#engine, PLAIN_RECIPE).tileKinds);
    request.number(check.choice("beyond", beyond, BEYONDS)).point(check.point("origin", origin));
    request.number(check.seed(seed)).optional(changed, (rect) => request.rect(rect));
    const reply = this.#guest.ask("paint", request);
    return reply.list(() => readLayer(reply));
  }

  /** The layers for a rectangle of a world, whose cells count from its top left tile. They have no seams. */
  paintWorld(world: World, rect: Rect, options: Pick<PaintOptions, "seed"> = {}): PaintedLayer[] {
    if (!(world instanceof World)) throw check.wrongType("the world", "a World", world);
    check.options(options, ["seed"]);
    const { x, y } = check.point("the rectangle", rect);
    check.size(rect.width, rect.height);
    const { margin } = this;
    const size = { width: rect.width + 2 * margin, height: rect.height + 2 * margin };
    const patch = world.rect({ x: x - margin, y: y - margin, ...size });
    return this.paint(patch, { ...options, origin: { x, y }, beyond: "margin" });
  }

  /** A repaint sends only the rows that it can read, so that it takes no longer on a large map. */
  #requestForTiles(grid: Grid, changed: Rect | undefined): Request {
    const tiles = ownTiles(grid);
    const { width, height } = grid;
    // One margin to the farthest cell, one to the tiles that it sees, and one by which `beyond` may move the cells.
    const reach = 3 * this.margin;
    const startOf = (row: number) => Math.min(Math.max(row, 0), height) * width;
    const first = changed ? startOf(changed.y - reach) : 0;
    const end = changed ? startOf(changed.y + changed.height + reach) : tiles.length;
    const unusedThreshold = 1;
    return new Request().partOfArray(tiles, first, end).number(width).number(height).number(unusedThreshold);
  }
}

/** A recipe's are frozen, so they need spelling only once. */
const spelledKinds = new WeakMap<TileKinds, Request>();

function writeKinds(request: Request, tileKinds: TileKinds): void {
  request.append(spelledKinds.get(tileKinds) ?? spellKinds(tileKinds));
}

function spellKinds(tileKinds: TileKinds): Request {
  const request = new Request();
  const kinds = check.entries("tileKinds", tileKinds);
  request.list(kinds, ([name, kind]) => {
    request.text(name).number(check.whole(`tileKinds.${name}.value`, kind?.value, 0, check.MAX_U32));
    request.number(check.choice(`tileKinds.${name}.walkable`, kind.walkable, [false, true]));
  });
  if (Object.isFrozen(tileKinds) && kinds.every(([, kind]) => Object.isFrozen(kind))) {
    spelledKinds.set(tileKinds, request);
  }
  return request;
}

function readLayer(reply: Reply): PaintedLayer {
  const copy = () => reply.bytes().slice().buffer;
  return {
    name: reply.text(),
    indexInSkin: reply.number(),
    heightInStack: reply.number(),
    cells: reply.rect(),
    pictures: new Int32Array(copy()),
    flips: new Uint8Array(copy()),
    nudges: reply.optional(() => ({
      x: new Int16Array(copy()),
      y: new Int16Array(copy()),
      opacity: new Uint8Array(copy()),
    })),
    offset: reply.point(),
    opacity: reply.number(),
    onCorners: reply.flag(),
    hasNearMisses: reply.flag(),
  };
}
