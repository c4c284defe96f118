// All that a worker can be asked. This is the only file that calls the library.

import { type Drunkard, type Level, load, type Point, type Rect, type Size, type Thing, type TileMap } from "drunkard";
import { downloadedOnce } from "./download";
import { exportMap } from "./exporter";
import { paintBiomes, paintTiles, paintZones } from "./pictures";

/** A level, or a block of a world, ready to draw. */
export interface Piece extends Rect {
  tiles: Uint32Array;
  things: Thing[];
  stairs: { at: Point; isUp: boolean }[];
  picture: ImageBitmap;
  /** A level's zones, or a world's biomes. */
  regions?: ImageBitmap;
  biomes?: Uint32Array;
}

export interface Surveyed {
  piece: Piece;
  /** Where a player starts: the up stairs, or else any walkable tile. */
  start: Point | undefined;
  figures: Record<string, number | null>;
  flaws: Record<string, number>;
  notes: string[];
  route: Point[];
  /** The tile values that it uses. */
  values: number[];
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

async function pieceOf(level: Level): Promise<Piece> {
  const { width, height, tiles, things } = level;
  const corner = { x: 0, y: 0 };
  return { ...corner, width, height, tiles, things, stairs: stairsOf(level, corner), picture: await paintTiles(level) };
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
  return {
    builtIns: () => [...drunkard.levelNames, ...drunkard.worldNames].map((name) => drunkard.recipe(name)),

    // The line break keeps a single word from being taken for a built-in recipe's name.
    describe: (text: string) => drunkard.recipe(`${text}\n`),

    plainLevel: (order: LevelOrder) => pieceOf(make(order)),

    async level(order: LevelOrder): Promise<Surveyed> {
      const level = make(order);
      const survey = drunkard.survey(level);
      const piece = { ...(await pieceOf(level)), regions: await paintZones(level, survey) };
      const { figures, flaws, route } = survey;
      const values = Object.values(level.tileKinds).flatMap(({ value }) =>
        level.tiles.includes(value) ? [value] : [],
      );
      const start = level.stairs?.up ?? survey.zones[0]?.centre;
      return { piece, values, start, figures, flaws, route, notes: level.notes };
    },

    frames({ text, seed, width, height }: LevelOrder) {
      const frames = drunkard.runStages(text, { seed, width, height });
      return Promise.all(frames.map(async (frame) => ({ stage: frame.stage, piece: await pieceOf(frame) })));
    },

    async block(order: WorldOrder, rect: Rect): Promise<Piece> {
      const patch = worldOf(order).rect(rect);
      const { tiles, things, biomes } = patch;
      const [picture, regions] = await Promise.all([paintTiles(patch), paintBiomes(patch, biomes)]);
      return { ...rect, tiles, things, stairs: stairsOf(patch, rect), biomes, picture, regions };
    },

    spawnNear: (order: WorldOrder, at: Point) => worldOf(order).spawnNear(at),

    nearest: (order: WorldOrder, name: string, at: Point) => worldOf(order).nearest(name, at),
  };
}
