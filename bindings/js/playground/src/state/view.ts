// Keeps the large map in step with the results.

import { computed, effect, signal } from "@preact/signals";
import { walkTo } from "../map/paths";
import { LevelScene, WorldScene } from "../map/scene";
import { Viewer } from "../map/viewer";
import { change, design, opened } from "./design";
import { frames, isCurrent, keepWorking, made, progress, showsDozen } from "./results";

export const viewer = new Viewer({
  onLook: (at) => change({ at }),
  load(scene, view, onBlock) {
    // After an edit, the old world stays on show for a moment. And a redraw must not restart cancelled work.
    if (!isCurrent.value || progress.value === "cancelled") return;
    keepWorking((stop) => scene.load(view, stop, onBlock));
  },
  walkTo: (walk, at) => keepWorking((stop) => walkTo(walk, at, stop)),
});

export const shown = signal({ regions: false, route: false, keys: true, things: true });
/** Which stage's frame is on show, or null for the finished level. */
export const frameShown = signal<number | null>(null);

/** Undefined while the finished level is on show, as it also is when the chosen frame has not been made. */
export const frame = computed(() => {
  const unfinished = Array.isArray(frames.value) ? frames.value.slice(0, -1) : [];
  return unfinished[frameShown.value ?? -1];
});

export function followResults(): void {
  effect(() => {
    opened.value;
    viewer.clear();
    frameShown.value = null;
  });
  // The dozen are finished levels, so the one that is picked must open as one.
  effect(() => {
    if (!showsDozen.value) return;
    frameShown.value = null;
    viewer.stopWalking();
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
