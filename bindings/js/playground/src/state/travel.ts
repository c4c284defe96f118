// Going places on the map: walking, and jumping to a world's landmarks. The library finds the way.

import { tileOf } from "../map/camera";
import { errands } from "../work/lane";
import { type Mistake, refusalIn } from "../work/mistake";
import { PassingMessage } from "./passing";
import { keepWorking, type Made } from "./results";
import { frameShown, viewer } from "./view";

/** Why the user has not been taken where they asked to go. */
export const travelNews = new PassingMessage();

async function startWalk(stop: AbortSignal, result: Made): Promise<void> {
  frameShown.value = null;
  if (result.kind === "level") {
    if (result.level.start) viewer.startWalking(result.level.start);
    else travelNews.show("This level has no floor to walk on.");
  }
  if (result.kind !== "world") return;
  await errands.run(stop, "spawnNear", result.order, tileOf(viewer.camera.centre)).then(
    (at) => viewer.startWalking(at),
    (failure) => {
      if (!stop.aborted) travelNews.show(refusalIn(failure));
    },
  );
}

export function toggleWalk(): void {
  if (viewer.walk.value) viewer.stopWalking();
  else keepWorking(startWalk);
}

/** `label` is what the user knows the place as. */
export function goToNearest(name: string, label: string): void {
  keepWorking(async (stop, result) => {
    if (result.kind !== "world") return;
    const from = tileOf(viewer.camera.centre);
    const found = await errands.run(stop, "nearest", result.order, name, from).catch((failure: Mistake) => {
      if (failure.isPassing || stop.aborted) throw failure;
      return null;
    });
    if (found) viewer.goTo({ name: label, bounds: found.bounds });
    else travelNews.show(`There is no ${label} near here.`);
  });
}
