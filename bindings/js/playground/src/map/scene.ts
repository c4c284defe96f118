// The tiles on show: one level, or the blocks of a world that have been made so far.

import type { Point, Recipe, Rect, RoomInfo, Thing, TileKind } from "drunkard";
import { WORLD_LIMIT } from "../state/link";
import type { Piece, WorldOrder } from "../work/jobs";
import { showing } from "../work/lane";
import { contains, overlap } from "./camera";
import { INK } from "./colours";
import { covers, isFurniture, withFurnitureReach } from "./furniture";

export const WHOLE_WORLD: Rect = { x: -WORLD_LIMIT, y: -WORLD_LIMIT, width: 2 * WORLD_LIMIT, height: 2 * WORLD_LIMIT };
/** Large enough that a message costs little beside its tiles, and small enough to come within a frame or two. */
const BLOCK = 128;
/** About 130 MB, and more than the largest screen shows at a pixel to a tile. */
const MOST_BLOCKS = 512;

export abstract class Scene {
  /** By value. */
  readonly kinds: TileKind[] = [];
  /** Whether it has any furniture, and so is drawn with sprites. */
  isFurnished = false;
  protected thingColours = new Map<string, string>();

  constructor(readonly recipe: Recipe) {
    for (const kind of Object.values(recipe.tileKinds)) this.kinds[kind.value] = kind;
  }

  abstract piecesIn(rect: Rect): Piece[];
  abstract pieceAt(at: Point): Piece | undefined;

  kindAt(at: Point): TileKind | undefined {
    const piece = this.pieceAt(at);
    return piece && this.kinds[piece.tiles[indexIn(piece, at)] as number];
  }

  biomeAt(at: Point): string | undefined {
    const piece = this.pieceAt(at);
    return piece?.biomes && this.recipe.biomeNames[piece.biomes[indexIn(piece, at)] as number];
  }

  thingsAt(at: Point): Thing[] {
    const near = this.piecesIn(withFurnitureReach({ ...at, width: 1, height: 1 }));
    return near.flatMap((piece) => piece.things.filter((thing) => covers(thing, at)));
  }

  roomAt(at: Point): RoomInfo | undefined {
    const piece = this.pieceAt(at);
    return piece?.rooms?.all[(piece.rooms.map[indexIn(piece, at)] as number) - 1];
  }

  /** Row by row. What lies off the map, or has not been made yet, is wall. */
  tilesIn(rect: Rect): Uint32Array {
    const tiles = new Uint32Array(rect.width * rect.height).fill(this.recipe.tileKinds.wall.value);
    for (const piece of this.piecesIn(rect)) {
      const { x, y: top, width, height } = overlap(piece, rect);
      for (let y = top; y < top + height; y++) {
        const start = indexIn(piece, { x, y });
        tiles.set(piece.tiles.subarray(start, start + width), indexIn(rect, { x, y }));
      }
    }
    return tiles;
  }

  colourOf(kind: string): string {
    // A block from before the last edit may hold a kind that this world lacks.
    return this.thingColours.get(kind) ?? INK;
  }

  /** The number that a key shares with its gates. A world's are too long to show. */
  numberOf({ id }: Thing): string | undefined {
    return this.recipe.isWorld ? undefined : `${id}`;
  }
}

export const indexIn = (piece: Rect, { x, y }: Point) => (y - piece.y) * piece.width + (x - piece.x);

export class LevelScene extends Scene {
  constructor(
    recipe: Recipe,
    readonly piece: Piece,
  ) {
    super(recipe);
    this.thingColours = piece.thingColours;
    this.isFurnished = piece.things.some(isFurniture);
  }

  piecesIn(): Piece[] {
    return [this.piece];
  }

  pieceAt(at: Point): Piece | undefined {
    return contains(this.piece, at) ? this.piece : undefined;
  }
}

const blockOf = (along: number) => Math.floor(along / BLOCK) * BLOCK;
const keyOf = ({ x, y }: Point) => `${blockOf(x)},${blockOf(y)}`;

export class WorldScene extends Scene {
  /** The one made last is last. */
  readonly #blocks = new Map<string, Piece>();
  /** Those of the world before the last edit. They stay on show until they are replaced. */
  readonly #stale: Map<string, Piece>;
  #wanted: Point[] = [];
  #isLoading = false;

  constructor(
    recipe: Recipe,
    readonly order: WorldOrder,
    earlier: Scene | undefined,
  ) {
    super(recipe);
    this.#stale = earlier instanceof WorldScene ? earlier.#blocks : new Map();
  }

  #cornersIn(rect: Rect): Point[] {
    const { x: left, y: top, width, height } = overlap(rect, WHOLE_WORLD);
    const corners = [];
    for (let y = blockOf(top); y < top + height; y += BLOCK) {
      for (let x = blockOf(left); x < left + width; x += BLOCK) corners.push({ x, y });
    }
    return corners;
  }

  piecesIn(rect: Rect): Piece[] {
    return this.#cornersIn(rect).flatMap((at) => this.pieceAt(at) ?? this.#stale.get(keyOf(at)) ?? []);
  }

  pieceAt(at: Point): Piece | undefined {
    return this.#blocks.get(keyOf(at));
  }

  isComplete(rect: Rect): boolean {
    return this.#cornersIn(rect).every((at) => this.pieceAt(at));
  }

  /** Makes the blocks in view, from the middle out. A later call changes what an earlier one is working towards. */
  async load(view: Rect, stop: AbortSignal, onBlock: () => void): Promise<void> {
    const middle = { x: view.x + (view.width - BLOCK) / 2, y: view.y + (view.height - BLOCK) / 2 };
    const distance = ({ x, y }: Point) => Math.hypot(x - middle.x, y - middle.y);
    this.#wanted = this.#cornersIn(view).sort((one, other) => distance(one) - distance(other));
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      const next = () => this.#wanted.find((at) => !this.pieceAt(at));
      for (let at = next(); at; at = next()) {
        const rect = { ...at, width: BLOCK, height: BLOCK };
        this.#keep(await showing.run(stop, "block", this.order, rect, [...this.thingColours.keys()]));
        onBlock();
      }
    } finally {
      this.#isLoading = false;
    }
  }

  #keep(block: Piece): void {
    this.thingColours = block.thingColours;
    this.isFurnished ||= block.things.some(isFurniture);
    this.#blocks.set(keyOf(block), block);
    this.#stale.delete(keyOf(block));
    if (this.#blocks.size <= MOST_BLOCKS) return;
    const inView = new Set(this.#wanted.map(keyOf));
    const oldest = [...this.#blocks].find(([key]) => !inView.has(key));
    if (!oldest) return;
    const [key, { picture, regions }] = oldest;
    this.#blocks.delete(key);
    picture.close();
    regions?.close();
  }
}
