// Keeps the large map in step with the results.

import { computed, effect, signal } from "@preact/signals";
import { tileOf } from "../map/camera";
import { LevelScene, WorldScene } from "../map/scene";
import { Viewer } from "../map/viewer";
import { errands } from "../work/lane";
import { refusalIn } from "../work/mistake";
import { change, design, opened } from "./design";
import { frames, isCurrent, keepWorking, type Made, made, progress, showsDozen } from "./results";

export const viewer = new Viewer({
  onLook: (at) => change({ at }),
  load(scene, view, onBlock) {
    // After an edit, the old world stays on show for a moment. And a redraw must not restart cancelled work.
    if (!isCurrent.value || progress.value === "cancelled") return;
    keepWorking((stop) => scene.load(view, stop, onBlock));
  },
});

export const shown = signal({ regions: false, route: false, keys: true, things: true });
/** Which stage's frame is on show, or null for the finished level. */
export const frameShown = signal<number | null>(null);

/** Undefined while the finished level is on show, as it also is when the chosen frame has not been made. */
export const frame = computed(() => {
  const unfinished = Array.isArray(frames.value) ? frames.value.slice(0, -1) : [];
  return unfinished[frameShown.value ?? -1];
});

async function startWalk(stop: AbortSignal, result: Made): Promise<void> {
  frameShown.value = null;
  if (result.kind === "level" && result.level.start) viewer.startWalking(result.level.start);
  if (result.kind !== "world") return;
  await errands.run(stop, "spawnNear", result.order, tileOf(viewer.camera.centre)).then(
    (at) => viewer.startWalking(at),
    (failure) => {
      if (!stop.aborted) viewer.status.value = refusalIn(failure);
    },
  );
}

export function toggleWalk(): void {
  if (viewer.walker.value) viewer.stopWalking();
  else keepWorking(startWalk);
}

export function followResults(): void {
  effect(() => {
    opened.value;
    viewer.scene = undefined;
    viewer.view.value = null;
    frameShown.value = null;
  });
  // The dozen are finished levels, so the one that is picked must open as one.
  effect(() => {
    if (!showsDozen.value) return;
    frameShown.value = null;
    if (viewer.walker.peek()) viewer.stopWalking();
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
