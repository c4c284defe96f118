// Which marks go over the tiles. The picture and its legend both read this, so they cannot disagree.

import type { Point, Rect, RoomInfo, Thing } from "drunkard";
import type { Piece } from "../work/jobs";
import { type Camera, contains, overlap } from "./camera";
import { footprintOf, withFurnitureReach } from "./furniture";
import type { Scene } from "./scene";
import type { Walker } from "./walker";

/** Square pixels of the screen that each mark needs. With less, the marks would hide the map. */
const ROOM_FOR = { dot: 400, badge: 4000 };
/** Pixels to a tile at which a mark fits inside its own tile, and so hides no other. */
const FITS_ITS_TILE = { dot: 4, badge: 12 };

/** A place in a world that the user has gone to. */
export interface Destination {
  name: string;
  bounds: Rect;
}

export interface Overlays {
  regions?: boolean;
  route?: Point[];
  keys?: boolean;
  things?: boolean;
  walker?: Walker | null;
  destination?: Destination | null;
  /** The room under the pointer. */
  room?: RoomInfo;
}

export interface Marks {
  dots: Thing[];
  /** Keys and shut gates that are drawn large, with their numbers. */
  locks: Thing[];
  /** From each key, or from the walker who carries it, to each shut gate that it opens. */
  keyLines: [Point, Point][];
  openedGates: Thing[];
  stairs: Piece["stairs"];
  /** What was left out for lack of room. Each finishes the sentence "Zoom in to see …". */
  crowdedOut: string[];
}

const isGate = (thing: Thing) => thing.kind === "gate";
const isKey = (thing: Thing) => thing.kind === "key";

function keyLinesAmong(things: Thing[], walker: Walker | null | undefined): [Point, Point][] {
  const keys = new Map<number, Point[]>();
  for (const key of things.filter(isKey)) keys.set(key.id, [...(keys.get(key.id) ?? []), key]);
  return things.filter(isGate).flatMap((gate) => {
    const starts = walker?.keys.has(gate.id) ? [walker.at] : (keys.get(gate.id) ?? []);
    return starts.map((start): [Point, Point] => [start, gate]);
  });
}

/** All that the overlays ask for in a part of the map. */
export function marksIn(scene: Scene, part: Rect, { keys, things, walker }: Overlays): Marks {
  const pieces = scene.piecesIn(withFurnitureReach(part));
  const all = pieces.flatMap((piece) => piece.things);
  const left = walker ? all.filter((thing) => !walker.hasMet(thing)) : all;
  const isInside = (at: Point) => contains(part, at);
  const reachesInside = (thing: Thing) => {
    const { width, height } = overlap(footprintOf(thing), part);
    return width > 0 && height > 0;
  };
  const isLock = (thing: Thing) => keys && (isKey(thing) || isGate(thing));
  return {
    dots: things ? left.filter((thing) => reachesInside(thing) && !isLock(thing)) : [],
    locks: left.filter((thing) => isInside(thing) && isLock(thing)),
    keyLines: keys ? keyLinesAmong(left, walker).filter((ends) => ends.some(isInside)) : [],
    openedGates: all.filter((thing) => isGate(thing) && isInside(thing) && walker?.hasMet(thing)),
    stairs: pieces.flatMap((piece) => piece.stairs).filter((stair) => isInside(stair.at)),
    crowdedOut: [],
  };
}

/** Those that are in view, and that the screen has room for. */
export function marksOnScreen(scene: Scene, camera: Camera, overlays: Overlays): Marks {
  const marks = marksIn(scene, camera.visible, overlays);
  const area = camera.screen.width * camera.screen.height;
  const fit = ({ length }: unknown[], sort: keyof typeof ROOM_FOR) =>
    camera.scale >= FITS_ITS_TILE[sort] || length * ROOM_FOR[sort] <= area;

  if (!fit(marks.locks, "badge")) {
    if (overlays.things) marks.dots = marks.dots.concat(marks.locks);
    marks.locks = [];
    marks.keyLines = [];
    marks.crowdedOut.push("which key opens which gate");
  }
  if (!fit(marks.dots, "dot")) {
    marks.crowdedOut.push(`${marks.dots.length.toLocaleString("en")} things`);
    marks.dots = [];
  }
  if (!fit(marks.stairs, "badge")) {
    marks.crowdedOut.push("the stairs");
    marks.stairs = [];
  }
  return marks;
}
