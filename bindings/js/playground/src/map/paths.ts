// Walking to a tile that has been clicked or tapped. The library finds the path.

import type { Point, Rect } from "drunkard";
import { errands } from "../work/lane";
import { contains } from "./camera";
import { indexIn } from "./scene";
import type { Walk } from "./walk";

/** In tiles: how far a path may stray outside the box round its two ends. It bounds the work in an endless world. */
const LONGEST_DETOUR = 128;

function boxRound(one: Point, other: Point): Rect {
  return {
    x: Math.min(one.x, other.x) - LONGEST_DETOUR,
    y: Math.min(one.y, other.y) - LONGEST_DETOUR,
    width: Math.abs(one.x - other.x) + 2 * LONGEST_DETOUR + 1,
    height: Math.abs(one.y - other.y) + 2 * LONGEST_DETOUR + 1,
  };
}

export async function walkTo(walk: Walk, goal: Point, stop: AbortSignal): Promise<void> {
  const { scene, walker } = walk;
  walk.halt();
  if (!scene.isWalkable(goal)) return walk.news.show("You cannot stand there.");
  const start = walker.at;
  const box = boxRound(start, goal);
  const inBox = ({ x, y }: Point) => ({ x: x - box.x, y: y - box.y });
  const pathOver = (tiles: Uint32Array) => {
    const grid = { width: box.width, height: box.height, tiles, threshold: scene.recipe.threshold };
    return errands.run(stop, "path", grid, inBox(start), inBox(goal));
  };

  const tiles = scene.walkingTilesIn(box);
  const withGatesShut = tiles.slice();
  for (const thing of scene.piecesIn(box).flatMap((piece) => piece.things)) {
    if (!contains(box, thing) || !walker.isStoppedBy(thing)) continue;
    withGatesShut[indexIn(box, thing)] = scene.recipe.tileKinds.wall.value;
  }
  // With no way round a locked gate, the walker goes up to it, and so shows what is in the way.
  const path = (await pathOver(withGatesShut)) ?? (await pathOver(tiles));
  if (walker.at !== start || walk.isOver) return;
  if (path) walk.follow(path.slice(1).map(({ x, y }) => ({ x: x + box.x, y: y + box.y })));
  else walk.news.show("There is no way there from here.");
}
