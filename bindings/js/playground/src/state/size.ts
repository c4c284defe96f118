// A size that is chosen above the map, in place of the recipe's own.

import { computed } from "@preact/signals";
import type { Size } from "drunkard";
import type { Document } from "../recipe/document";
import { design, parsed } from "./design";
import { edit } from "./edits";
import { recipe } from "./results";

/** Null unless the level on show has a size that its recipe would not give. */
export const sizeOverride = computed(() => {
  const chosen = design.value?.size;
  const own = recipe.value;
  if (!chosen || !own || own.isWorld) return null;
  return chosen.width === own.width && chosen.height === own.height ? null : chosen;
});

export const withSize = (document: Document, { width, height }: Size) =>
  document.with(["size"], `[${width}, ${height}]`);

/** Null goes back to the recipe's own. */
export function chooseSize(size: Size | null): void {
  edit("the change of size", { size });
}

export function writeSizeIntoRecipe(): void {
  const size = design.value?.size;
  if (size && parsed.value)
    edit("writing the size into the recipe", { text: withSize(parsed.value, size), size: null });
}
