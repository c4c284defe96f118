// What lies under the pointer.

import type { Point, RoomInfo, Thing, TileKind } from "drunkard";
import { type Camera, middleOf, tileOf } from "./camera";
import { covers, isFurniture } from "./furniture";
import type { Marks } from "./marks";
import type { Scene } from "./scene";

/** In pixels. A mark may be far smaller than a fingertip, so the nearest one within this distance is meant. */
const REACH = 10;

export interface Pointed {
  /** Where the pointer is, in pixels. */
  pixel: Point;
  at: Point;
  kind: TileKind;
  things: Thing[];
  room: RoomInfo | undefined;
  biome: string | undefined;
}

function nearestMarked(camera: Camera, marks: Marks, pixel: Point): Point | undefined {
  let nearest: Point | undefined;
  let shortest = REACH;
  for (const { x, y } of [
    ...marks.dots.filter((thing) => !isFurniture(thing)),
    ...marks.locks,
    ...marks.stairs.map((stair) => stair.at),
  ]) {
    const drawn = camera.toScreen(middleOf({ x, y }));
    const distance = Math.hypot(drawn.x - pixel.x, drawn.y - pixel.y);
    if (distance > shortest) continue;
    nearest = { x, y };
    shortest = distance;
  }
  return nearest;
}

export function tileMeantAt(camera: Camera, marks: Marks, pixel: Point): Point {
  const tile = tileOf(camera.toMap(pixel));
  if (marks.dots.some((thing) => isFurniture(thing) && covers(thing, tile))) return tile;
  return nearestMarked(camera, marks, pixel) ?? tile;
}

/** Null off the map. */
export function pointedAt(scene: Scene, camera: Camera, marks: Marks, pixel: Point): Pointed | null {
  const at = tileMeantAt(camera, marks, pixel);
  const kind = scene.kindAt(at);
  if (!kind) return null;
  return { pixel, at, kind, things: scene.thingsAt(at), room: scene.roomAt(at), biome: scene.biomeAt(at) };
}
