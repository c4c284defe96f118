// Things that cover a rectangle of tiles, and face one way.

import type { Point, Rect, Thing } from "drunkard";
import { contains } from "./camera";

export type Facing = "north" | "east" | "south" | "west";
export type Furniture = Thing & Rect & { facing: Facing };

/** In tiles. It is larger than any piece that has a sprite. */
const REACH = 16;

export const isFurniture = (thing: Thing): thing is Furniture => "facing" in thing;

export function footprintOf(thing: Thing): Rect {
  return isFurniture(thing) ? thing : { x: thing.x, y: thing.y, width: 1, height: 1 };
}

export const covers = (thing: Thing, at: Point) => contains(footprintOf(thing), at);

/** A piece belongs to the block of a world that has its top left tile, so those above and to the left count too. */
export function withFurnitureReach({ x, y, width, height }: Rect): Rect {
  return { x: x - REACH, y: y - REACH, width: width + REACH, height: height + REACH };
}
