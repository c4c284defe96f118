// Every change that the user makes to the recipe, its seed or its size, and one history of them all.

import { batch, computed, effect, signal } from "@preact/signals";
import type { Document } from "../recipe/document";
import { change, design, opened, parsed, setText, text } from "./design";
import type { Design } from "./link";
import { PassingMessage } from "./passing";

/** Keystrokes, or moves of a slider, that come closer together than this are undone together. */
const BURST_MILLISECONDS = 700;
/** It bounds the memory that a long day's work on a large recipe can take. */
const MOST_STEPS = 500;

interface Version extends Pick<Design, "seed" | "size"> {
  text: string;
}

interface Step {
  /** It finishes the sentence "You undid …". */
  what: string;
  /** What undoing or redoing it brings back. */
  version: Version;
}

const done = signal<Step[]>([]);
const undone = signal<Step[]>([]);
/** When the last step stops taking in more edits of its kind. */
let endOfBurst = 0;

export const nextUndo = computed(() => done.value.at(-1)?.what);
export const nextRedo = computed(() => undone.value.at(-1)?.what);
/** Says what was undone, since that may be out of sight. */
export const historyNews = new PassingMessage();

function currentVersion(): Version {
  const { seed = 0, size = null } = design.peek() ?? {};
  return { text: text.peek(), seed, size };
}

const isCurrent = (version: Version) => JSON.stringify(version) === JSON.stringify(currentVersion());

function restore({ text, seed, size }: Version): void {
  batch(() => {
    change({ seed, size });
    setText(text);
  });
}

export function edit(what: string, changes: Partial<Version>, { comesInBursts = false } = {}): void {
  const before = currentVersion();
  const after = { ...before, ...changes };
  if (isCurrent(after)) return;
  const last = done.peek().at(-1);
  const isSameBurst = last?.what === what && performance.now() < endOfBurst;
  endOfBurst = comesInBursts ? performance.now() + BURST_MILLISECONDS : 0;
  batch(() => {
    restore(after);
    undone.value = [];
    if (!isSameBurst) {
      done.value = [...done.peek(), { what, version: before }].slice(-MOST_STEPS);
    } else if (isCurrent(last.version)) {
      // The burst has come back to where it started, so there is nothing to undo.
      done.value = done.peek().slice(0, -1);
      endOfBurst = 0;
    }
  });
}

/** `rewrite` gives the new text. It is handed the recipe as it is now, which may be newer than what was last rendered. */
export function editRecipe(
  what: string,
  rewrite: (document: Document) => string,
  { comesInBursts = false } = {},
): void {
  if (parsed.value) edit(what, { text: rewrite(parsed.value) }, { comesInBursts });
}

function travel(from: typeof done, to: typeof done, verb: string): void {
  const step = from.value.at(-1);
  if (!step) return;
  endOfBurst = 0;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { what: step.what, version: currentVersion() }];
    restore(step.version);
    historyNews.show(`You ${verb} ${step.what}.`);
  });
}

export const undo = () => travel(done, undone, "undid");
export const redo = () => travel(undone, done, "redid");

export function forgetHistoryOnOpening(): void {
  effect(() => {
    opened.value;
    done.value = [];
    undone.value = [];
    historyNews.clear();
  });
}
