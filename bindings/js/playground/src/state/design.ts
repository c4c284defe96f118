// What is being designed, and keeping the address and the browser's storage in step with it.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Recipe } from "drunkard";
import { Document } from "../recipe/document";
import { isKept, replaceDraft } from "./drafts";
import { type Design, fromLink, sourceOf, toLink } from "./link";
import { withStorage } from "./storage";

/** Safari allows 100 changes of address in ten seconds. */
const ADDRESS_MILLISECONDS = 110;
const IN_THIS_TAB = "drunkard.link";

export const builtIns = signal<Recipe[]>([]);
/** Null in the gallery. */
export const design = signal<Design | null>(null);
/** Counts the designs opened, so that each gets a fresh editor and view. */
export const opened = signal(0);
/** Why the address could not be opened. */
export const badLink = signal<string | null>(null);

const builtInText = (name: string | undefined) => builtIns.value.find((recipe) => recipe.source === name)?.text;

export const text = computed(() => design.value?.text ?? builtInText(design.value?.name) ?? "");
/** Null while the text is not TOML. */
export const parsed = computed(() => Document.of(text.value));
export const seed = computed(() => design.value?.seed ?? 0);
export const source = computed(() => (design.value ? sourceOf(design.value) : ""));
/** All that decides the map, as text, so that it stays the same when the design changes elsewhere, as in a pan. */
export const mapAsked = computed(() => JSON.stringify([text.value, seed.value, design.value?.size]));

/** It goes round the history, so what the user should be able to undo goes through edits.ts. */
export function change(changes: Partial<Design>): void {
  if (design.value) design.value = { ...design.value, ...changes };
}

export function setText(edited: string): void {
  const isBuiltIn = !design.value?.title && edited === builtInText(design.value?.name);
  change({ text: isBuiltIn ? null : edited });
}

/** The text that the open design started from, unless it was opened as one of the user's drafts. */
let borrowedText: string | null = null;
/** The link under which the open design is among the drafts, if it is. */
const draftLink = signal<string | null>(null);
export const isDraft = computed(() => draftLink.value !== null);

/** Only looking at a starter, or at someone else's link, makes no draft. */
function keepDraft(link: string): void {
  const edited = design.value?.text ?? null;
  const next = edited !== null && edited !== borrowedText ? link : null;
  if (next === draftLink.peek()) return;
  replaceDraft(draftLink.peek(), next);
  draftLink.value = next;
}

/** Makes the design one of the user's own, edited or not. A copy leaves the draft that it came from as it is. */
export function keepAs(naming: Pick<Design, "name" | "title" | "text">, { isCopy }: { isCopy: boolean }): void {
  borrowedText = null;
  if (isCopy) draftLink.value = null;
  change(naming);
}

function open(link: string): void {
  let found: Design | null = null;
  try {
    found = fromLink(link);
    if (found?.text === null && !builtInText(found.name)) throw new Error(`no recipe ${found.name} is built in`);
    badLink.value = null;
  } catch (error) {
    found = null;
    badLink.value = (error as Error).message;
  }
  draftLink.value = found && isKept(link) ? link : null;
  borrowedText = draftLink.value ? null : (found?.text ?? null);
  batch(() => {
    design.value = found;
    opened.value++;
  });
}

let resting: ReturnType<typeof setTimeout> | undefined;

export function updateAddress(): void {
  if (design.value && toLink(design.value) !== location.hash) history.replaceState(null, "", toLink(design.value));
}

/** At once if it can, so that Back just after a change loses nothing. */
function updateAddressSoon(): void {
  if (resting || !design.value || toLink(design.value) === location.hash) return;
  updateAddress();
  resting = setTimeout(() => {
    resting = undefined;
    updateAddressSoon();
  }, ADDRESS_MILLISECONDS);
}

/** Call it once the built-in recipes are known. */
export function followAddress(): void {
  // The address lags the last keystroke, and this does not.
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept = navigation?.type === "reload" && location.hash && withStorage(() => sessionStorage.getItem(IN_THIS_TAB));
  open(kept || location.hash);
  // So that Back returns to the work as it was left.
  addEventListener("click", (event) => (event.target as Element).closest("a") && updateAddress());
  addEventListener("popstate", () => open(location.hash));

  effect(() => {
    const link = design.value ? toLink(design.value) : "";
    withStorage(() => sessionStorage.setItem(IN_THIS_TAB, link));
    keepDraft(link);
    updateAddressSoon();
  });
}
