// Taking the map away as files. Exports wait their turn, outlive the Export tab, and are abandoned by an edit.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Subject } from "../recipe/snippets";
import type { Order } from "../work/exporter";
import { exporting } from "../work/lane";
import type { Mistake } from "../work/mistake";
import { design, mapAsked, opened, parsed, seed, source, text } from "./design";
import { fitsThePlayground } from "./link";
import { currentRecipe } from "./results";
import { sizeOverride, withSize } from "./size";
import { viewer } from "./view";

/** Long enough for any browser to have begun saving the file. */
const KEEP_FILE_MILLISECONDS = 60_000;

/**
 * What files and code are about: a whole level, or what is in view of a world. It follows the design and not the map on
 * show, so it is ready as soon as a seed or a size has been typed.
 */
export const subject = computed<Subject | null>(() => {
  const recipe = currentRecipe.value;
  if (!recipe) return null;
  const asked = { source: source.value, seed: seed.value, isWorld: recipe.isWorld };
  if (recipe.isWorld) return viewer.view.value && { ...asked, ...viewer.view.value };
  const { width, height } = design.value?.size ?? recipe;
  return fitsThePlayground({ width, height }) ? { ...asked, x: 0, y: 0, width, height } : null;
});

/** The exports that have been asked for and have not yet been saved, in order. */
export const pendingExports = signal<Order[]>([]);
/** Why the last files that were asked for have not come. */
export const exportFailure = signal("");

let inHand = new AbortController();

function download(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MILLISECONDS);
}

/** The file has the size that is on show, so that it gives the same map with no more said. */
export function exportRecipe(): void {
  const size = sizeOverride.value;
  const sized = size && parsed.value ? withSize(parsed.value, size) : text.value;
  download(new File([sized], `${design.value?.name}.toml`));
}

export async function exportMap(format: Order["format"]): Promise<void> {
  if (!subject.value) return;
  const { source, seed, isWorld, x, y, width, height } = subject.value;
  const file = `${design.value?.name}-${seed}.${format}`;
  const order: Order = { text: text.value, style: source, seed, width, height, format, file };
  if (isWorld) order.corner = [x, y];

  const stop = inHand.signal;
  exportFailure.value = "";
  pendingExports.value = [...pendingExports.value, order];
  await exporting.run(stop, "exportMap", order).then(download, (refused: Mistake) => {
    if (!stop.aborted) exportFailure.value = `${file} was not saved. ${refused.message}`;
  });
  pendingExports.value = pendingExports.value.filter((other) => other !== order);
}

export function cancelExports(): void {
  inHand.abort();
  inHand = new AbortController();
  pendingExports.value = [];
}

export function abandonExportsOnEdits(): void {
  effect(() => {
    mapAsked.value;
    untracked(() => {
      if (pendingExports.value.length === 0) return;
      cancelExports();
      exportFailure.value = "The export was stopped, because you changed the map before it had finished.";
    });
  });
  effect(() => {
    opened.value;
    cancelExports();
    exportFailure.value = "";
  });
}
