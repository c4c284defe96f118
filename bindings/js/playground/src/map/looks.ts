// How each mark looks, on the map and in the legend.

import { INK, inkOn, PAPER } from "./colours";
import type { Look } from "./pen";
import type { Scene } from "./scene";

export const WALKER_LOOK: Look = { fill: PAPER, ink: INK, label: "@" };
export const STAIRS_UP_LOOK: Look = { fill: PAPER, ink: INK, label: "▲", isSquare: true };
export const STAIRS_DOWN_LOOK: Look = { fill: INK, ink: PAPER, label: "▼", isSquare: true };

/** Gates are square, and all else is round. */
export function lookOfThing(scene: Scene, kind: string): Look {
  const fill = scene.colourOf(kind);
  const look = { fill, ink: inkOn(fill), label: [...kind][0] };
  // A gate stands between dark walls, and other things on pale floor.
  return kind === "gate" ? { ...look, isSquare: true } : { ...look, rim: INK };
}

export function lookOfOpenedGate(scene: Scene): Look {
  return { fill: scene.recipe.tileKinds.floor.colour, ink: scene.colourOf("gate"), label: "✓", isSquare: true };
}
