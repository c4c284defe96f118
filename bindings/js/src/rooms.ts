// Every room of a level, whatever made it. The records are the library's own, so their fields are only declared here.

import * as check from "./check.js";
import type { Point, Rect, Size } from "./geometry.js";
import type { Reply } from "./message.js";

/** The properties that a recipe gave a thing or a room, by name. */
export type Props = Record<string, number | string | boolean>;

/** A stretch of walkable tiles just outside a room, such as a doorway. Its `x` and `y` are those of its middle. */
export interface WayIn extends Point {
  /** How many tiles it has. */
  width: number;
}

/** A room. A listed room's own box is as its stage listed it. */
export interface RoomInfo extends Rect {
  origin: "listed" | "vault" | "chamber";
  shape: "rectangle" | "disc" | "irregular";
  /** It is there only because a corridor passes through. */
  minor: boolean;
  /** A box that holds all its tiles. For a room that is your art, it is the box of that whole art. */
  extent: Rect;
  /** How many tiles it has. */
  size: number;
  /** Its tile that is nearest to the middle of its box. */
  centre: Point;
  ways_in: WayIn[];
  /** The rooms that touch it, or that come next along a corridor, by their places in `allRooms`. */
  neighbours: number[];
  /** What it is for. */
  tags: string[];
  props: Props;
  /** Only for a vault or a graph's room. */
  name?: string;
  /** Only for a room that is your art: whether that was mirrored left to right, before it was turned. */
  mirror?: boolean;
  /** Only for a room that is your art: how many times that was turned clockwise. */
  quarter_turns?: number;
}

export interface DoorInfo extends Point {
  /** The rooms on its sides, by their places in `allRooms`. A side that is a corridor adds none. */
  rooms: number[];
  /** The way through it, out of its first room. North is up the map. */
  facing: "north" | "east" | "south" | "west";
}

/** These are worked out when one of them is first read, for the level as it was made. */
export interface LevelRooms {
  /** Every room. Those of `rooms` come first, in the same places. */
  allRooms: RoomInfo[];
  /** Every door tile, row by row. */
  allDoors: DoorInfo[];
  /** For each tile, its room's place in `allRooms` plus one. Walls, corridors and doorways have 0. */
  roomMap: Uint32Array;
}

/** The room that a tile is in. It is null for a wall, a corridor or a doorway, and off the map. */
export function roomAt(level: LevelRooms & Size, at: Point): RoomInfo | null {
  return level.allRooms[roomNumberAt(level, check.point("the tile", at)) - 1] ?? null;
}

/** The tiles of one of `allRooms`, row by row. */
export function roomTiles(level: LevelRooms & Size, room: RoomInfo): Point[] {
  if (!room?.centre) throw check.wrongType("the room", "one of the level's allRooms", room);
  // The centre of a room with no tiles may lie in another room.
  if (room.size === 0) return [];
  const number = roomNumberAt(level, room.centre);
  const tiles = [];
  const { extent } = room;
  for (let y = extent.y; y < extent.y + extent.height; y++) {
    for (let x = extent.x; x < extent.x + extent.width; x++) {
      if (roomNumberAt(level, { x, y }) === number) tiles.push({ x, y });
    }
  }
  return tiles;
}

function roomNumberAt({ roomMap, width }: LevelRooms & Size, { x, y }: Point): number {
  return x >= 0 && x < width ? (roomMap[y * width + x] ?? 0) : 0;
}

/** @internal */
export function readRooms(reply: Reply): LevelRooms {
  return { allRooms: reply.json(), allDoors: reply.json(), roomMap: reply.values().slice() };
}
