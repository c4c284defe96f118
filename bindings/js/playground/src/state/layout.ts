// Which panel is open, and whether the window has room for the panels beside the map.

import { effect, signal, untracked } from "@preact/signals";
import { findExample } from "../recipe/example";
import { opened, parsed } from "./design";

export type Tab = "Legend" | "Stages" | "Recipe" | "Paint" | "Export";

/** styles/narrow.css starts at the same width. */
const NARROW = matchMedia("(width < 62rem)");

export const isNarrow = signal(NARROW.matches);
/** Null only in a narrow window, where the map then has all the room. */
export const tab = signal<Tab | null>(null);

function firstTab(): Tab {
  if (!parsed.value) return "Recipe";
  return findExample(parsed.value) ? "Paint" : "Stages";
}

export function followWindow(): void {
  effect(() => {
    opened.value;
    untracked(() => (tab.value = isNarrow.value ? null : firstTab()));
  });
  NARROW.addEventListener("change", () => {
    isNarrow.value = NARROW.matches;
    // A wide window always shows the legend, and one other panel.
    if (!NARROW.matches && (tab.value === null || tab.value === "Legend")) tab.value = firstTab();
  });
}
