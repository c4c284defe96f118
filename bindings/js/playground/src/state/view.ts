// Keeps the large map in step with the results.

import { computed, effect, signal } from "@preact/signals";
import type { Rect } from "drunkard";
import { LevelScene, WorldScene } from "../map/scene";
import { Viewer } from "../map/viewer";
import { change, design, opened } from "./design";
import { frames, isCurrent, keepWorking, made } from "./results";

export const viewer = new Viewer({
  onLook: (at) => change({ at }),
  load: (scene, view, onBlock) => keepWorking((stop) => scene.load(view, stop, onBlock)),
});

export const shown = signal({ regions: false, route: false, keys: true, things: true });
/** Which stage's frame is on show, or null for the finished level. */
export const frameShown = signal<number | null>(null);

/** The part of the map that exports and code are about: a whole level, or what is in view of a world. */
export const subject = computed<Rect | null>(() => {
  const result = isCurrent.value ? made.value : null;
  if (result?.kind === "world") return viewer.view.value;
  return result && { x: 0, y: 0, width: result.order.width, height: result.order.height };
});

const frame = computed(() => (Array.isArray(frames.value) ? frames.value[frameShown.value ?? -1] : undefined));

export function followResults(): void {
  effect(() => {
    opened.value;
    viewer.scene = undefined;
    frameShown.value = null;
  });
  effect(() => {
    const result = made.value;
    if (result?.kind === "level") {
      viewer.show(new LevelScene(result.recipe, frame.value?.piece ?? result.level.piece), null);
    } else if (result?.kind === "world") {
      viewer.show(new WorldScene(result.recipe, result.order, viewer.scene), design.peek()?.at ?? null);
    }
  });
  effect(() => {
    const result = made.value;
    const hasRoute = shown.value.route && result?.kind === "level" && !frame.value;
    viewer.setOverlays({ ...shown.value, route: hasRoute ? result.level.route : undefined });
  });
}
