// How each mark looks, on the map and in the legend.

import { INK, inkOn, PAPER, PLAYER_COLOUR } from "./colours";
import type { Look } from "./pen";
import type { Scene } from "./scene";

export const WALKER_LOOK: Look = { fill: PLAYER_COLOUR, ink: PAPER, label: "@" };
export const STAIRS_UP_LOOK: Look = { fill: PAPER, ink: INK, label: "▲", isSquare: true };
export const STAIRS_DOWN_LOOK: Look = { fill: INK, ink: PAPER, label: "▼", isSquare: true };

/** Gates are square, and all else is round. */
export function lookOfThing(scene: Scene, kind: string): Look {
  const fill = scene.colourOf(kind);
  return { fill, ink: inkOn(fill), label: [...kind][0], isSquare: kind === "gate" };
}

export function lookOfOpenedGate(scene: Scene): Look {
  return { fill: scene.recipe.tileKinds.floor.colour, ink: scene.colourOf("gate"), label: "✓", isSquare: true };
}
