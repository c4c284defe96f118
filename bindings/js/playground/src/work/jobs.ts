// All that a worker can be asked. This is the only file that calls the library.

import {
  type Drunkard,
  type Grid,
  type Level,
  load,
  type Point,
  type Rect,
  type RoomInfo,
  type Size,
  type Thing,
  type TileMap,
  walkingTiles,
} from "drunkard";
import { downloadedOnce } from "./download";
import { exportMap } from "./exporter";
import { paintBiomes, paintTiles, paintZones } from "./pictures";

/** A level, or a block of a world, ready to draw. */
export interface Piece extends Rect {
  tiles: Uint32Array;
  /** Only if furniture blocks some of its tiles. */
  walkingTiles?: Uint32Array;
  /** How many tiles have each value. */
  tileCounts: number[];
  things: Thing[];
  thingColours: Map<string, string>;
  stairs: { at: Point; isUp: boolean }[];
  picture: ImageBitmap;
  /** A level's zones, or a world's biomes. */
  regions?: ImageBitmap;
  biomes?: Uint32Array;
  /** A level's `allRooms` and `roomMap`. */
  rooms?: { all: RoomInfo[]; map: Uint32Array };
}

export interface Surveyed {
  piece: Piece;
  /** Where a player starts: the up stairs, or else any walkable tile. */
  start: Point | undefined;
  figures: Record<string, number | null>;
  figureMeanings: Record<string, string>;
  flaws: Record<string, number>;
  notes: string[];
  route: Point[];
}

export interface LevelOrder extends Size {
  text: string;
  seed: number;
}

export interface WorldOrder {
  text: string;
  seed: number;
}

/** More than this would be a texture, and slow to draw one by one. */
const MOST_STAIRS = 500;

function stairsOf({ tiles, width, tileKinds }: TileMap, corner: Point): Piece["stairs"] {
  const stairs: Piece["stairs"] = [];
  for (const { value, name } of [tileKinds.stairs_up, tileKinds.stairs_down]) {
    for (let index = tiles.indexOf(value); index >= 0; index = tiles.indexOf(value, index + 1)) {
      const at = { x: corner.x + (index % width), y: corner.y + Math.floor(index / width) };
      if (stairs.push({ at, isUp: name === "stairs_up" }) > MOST_STAIRS) return [];
    }
  }
  return stairs;
}

function countTiles({ tiles }: TileMap): number[] {
  const counts: number[] = [];
  for (const value of tiles) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export type Jobs = ReturnType<typeof libraryJobs> & { exportMap: typeof exportMap };

const loadLibraryJobs = downloadedOnce(async () => libraryJobs(await load()));

/** A worker fetches only the module that its jobs need. */
export async function findJob(name: keyof Jobs): Promise<Jobs[keyof Jobs]> {
  return name === "exportMap" ? exportMap : (await loadLibraryJobs())[name];
}

function libraryJobs(drunkard: Drunkard) {
  const make = ({ text, seed, width, height }: LevelOrder) => drunkard.run(text, { seed, width, height });
  const worldOf = ({ text, seed }: WorldOrder) => drunkard.world(text, { seed });

  /** `otherKinds` are the kinds of thing that are drawn beside it, and so need colours too. */
  async function pieceOf(map: TileMap, corner: Point = { x: 0, y: 0 }, otherKinds: string[] = []): Promise<Piece> {
    const { width, height, tiles, things } = map;
    // Keys have lines and gates an opened look, which need their colours even where there are none.
    const kinds = [...new Set(["key", "gate", ...otherKinds, ...things.map((thing) => thing.kind)])];
    const thingColours = new Map(drunkard.thingColours(kinds).map((colour, place) => [kinds[place] as string, colour]));
    const looks = { thingColours, stairs: stairsOf(map, corner), picture: await paintTiles(map) };
    const walking = map.blockedTiles.length > 0 && { walkingTiles: walkingTiles(map) };
    return {
      x: corner.x,
      y: corner.y,
      width,
      height,
      tiles,
      tileCounts: countTiles(map),
      things,
      ...looks,
      ...walking,
    };
  }

  async function pieceWithRooms(level: Level): Promise<Piece> {
    const rooms = { all: level.allRooms, map: level.roomMap };
    return { ...(await pieceOf(level)), rooms };
  }

  return {
    builtIns: () => [...drunkard.levelNames, ...drunkard.worldNames].map((name) => drunkard.recipe(name)),

    // The line break keeps a single word from being taken for a built-in recipe's name.
    describe: (text: string) => drunkard.recipe(`${text}\n`),

    plainLevel: (order: LevelOrder) => pieceOf(make(order)),

    async level(order: LevelOrder): Promise<Surveyed> {
      const level = make(order);
      const survey = drunkard.survey(level);
      const piece = { ...(await pieceWithRooms(level)), regions: await paintZones(level, survey) };
      const { figures, figureMeanings, flaws, route } = survey;
      const start = level.stairs?.up ?? survey.zones[0]?.centre;
      return { piece, start, figures, figureMeanings, flaws, route, notes: level.notes };
    },

    frames({ text, seed, width, height }: LevelOrder) {
      const frames = drunkard.runStages(text, { seed, width, height });
      return Promise.all(frames.map(async (frame) => ({ stage: frame.stage, piece: await pieceWithRooms(frame) })));
    },

    stagesRun: (text: string) => drunkard.runStages(text, { seed: 0 }).map((frame) => frame.stage),

    async block(order: WorldOrder, rect: Rect, otherKinds: string[] = []): Promise<Piece> {
      const world = worldOf(order);
      const patch = world.rect(rect);
      const regions = await paintBiomes(patch, patch.biomes, world.recipe.biomeNames);
      return { ...(await pieceOf(patch, rect, otherKinds)), biomes: patch.biomes, regions };
    },

    path: (grid: Grid, from: Point, to: Point) => drunkard.cheapestPath(grid, from, to)?.points,

    spawnNear: (order: WorldOrder, at: Point) => worldOf(order).spawnNear(at),

    nearest: (order: WorldOrder, name: string, at: Point) => worldOf(order).nearest(name, at),
  };
}
