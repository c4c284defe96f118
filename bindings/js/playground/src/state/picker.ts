// Choosing a stage to add.

import { batch, signal } from "@preact/signals";
import type { Path } from "../recipe/document";
import { usualPlace, withStage } from "../recipe/stages";
import { editRecipe } from "./edits";
import { tab } from "./layout";

export interface Opening {
  list: Path;
  /** By default, where such a stage usually goes. */
  place?: number;
}

/** Where the stage will go, while the picker is open. */
export const picking = signal<Opening | null>(null);
/** The stage that has just been added or changed, until the Stages tab has shown it. */
export const stageToShow = signal<Path | null>(null);

export function addPickedStage(use: string): void {
  const opening = picking.value;
  if (!opening) return;
  batch(() => {
    picking.value = null;
    editRecipe(`adding ${use}`, (document) => {
      const { list, place = usualPlace(document, list, use) } = opening;
      if (tab.value === "Stages") stageToShow.value = [...list, place];
      return withStage(document, list, place, use);
    });
  });
}
