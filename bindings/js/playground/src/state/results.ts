// What the design gives. Each change abandons the work in hand and starts again.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { MAX_SEED, type Recipe } from "drunkard";
import type { LevelOrder, Piece, Surveyed, WorldOrder } from "../work/jobs";
import { type Mistake, showing } from "../work/lane";
import { design, opened, seed, text } from "./design";
import { LONGEST_SIDE } from "./link";

export const DOZEN = 12;
/** A larger level's frames are made only when they are asked for, since they take a long time and much memory. */
const MOST_TILES_FOR_EAGER_FRAMES = 256 * 256;

export interface Card {
  seed: number;
  piece?: Piece;
  refusal?: string;
}

export type Made =
  | { kind: "level"; recipe: Recipe; order: LevelOrder; level: Surveyed }
  | { kind: "dozen"; recipe: Recipe; order: LevelOrder; cards: Card[] }
  | { kind: "world"; recipe: Recipe; order: WorldOrder };

export const wantsDozen = signal(false);
/** The last recipe that could be read, even if it then gave no level. */
export const recipe = signal<Recipe | null>(null);
export const showsDozen = computed(() => wantsDozen.value && !recipe.value?.isWorld);
/** The last result. It stays on show while the recipe has a mistake. */
export const made = signal<Made | null>(null);
/** Whether that is the result of the design as it is now. */
export const isCurrent = signal(false);
export const mistake = signal<Mistake | null>(null);
export const progress = signal<"busy" | "done" | "cancelled">("done");
/** The level after each stage, or why that cannot be shown. */
export const frames = signal<{ stage: string; piece: Piece }[] | string | null>(null);

const retries = signal(0);
// As text, so that a change elsewhere in the design, such as a pan, starts no work.
const sizeAsked = computed(() => JSON.stringify(design.value?.size ?? null));
const isDesigning = computed(() => design.value !== null);
let inHand = new AbortController();

export function cancel(): void {
  inHand.abort();
  progress.value = "cancelled";
}

export function retry(): void {
  retries.value++;
}

async function make(stop: AbortSignal, text: string, seed: number, isDozen: boolean): Promise<void> {
  const read = await showing.run(stop, "describe", text);
  recipe.value = read;
  if (read.isWorld) return show({ kind: "world", recipe: read, order: { text, seed } });

  const { width, height } = design.value?.size ?? read;
  if (Math.max(width, height) > LONGEST_SIDE) {
    throw { message: `the playground shows at most ${LONGEST_SIDE} tiles on a side`, line: 0, column: 0 };
  }
  const order = { text, seed, width, height };
  if (isDozen) return makeDozen(stop, read, order);
  show({ kind: "level", recipe: read, order, level: await showing.run(stop, "level", order) });
  if (width * height <= MOST_TILES_FOR_EAGER_FRAMES) await makeFrames(stop);
}

async function makeDozen(stop: AbortSignal, recipe: Recipe, order: LevelOrder): Promise<void> {
  const first = Math.min(order.seed, MAX_SEED - DOZEN + 1);
  // The old pictures stay until the new ones come, so that typing does not make them flash.
  const old = made.value?.kind === "dozen" ? made.value.cards : [];
  let cards: Card[] = Array.from({ length: DOZEN }, (_, place) => ({ piece: old[place]?.piece, seed: first + place }));
  for (let place = 0; place < DOZEN; place++) {
    const seed = first + place;
    const outcome = await showing.run(stop, "plainLevel", { ...order, seed }).then(
      (piece) => ({ piece }),
      (refused: Mistake) => ({ refusal: refused.message }),
    );
    stop.throwIfAborted();
    cards = cards.with(place, { seed, ...outcome });
    show({ kind: "dozen", recipe, order, cards });
  }
}

function show(result: Made): void {
  batch(() => {
    made.value = result;
    isCurrent.value = true;
    mistake.value = null;
    frames.value = null;
  });
}

export async function makeFrames(stop: AbortSignal): Promise<void> {
  if (made.value?.kind !== "level") return;
  const found = await showing.run(stop, "frames", made.value.order).catch((refused: Mistake) => refused.message);
  if (!stop.aborted) frames.value = found;
}

export function followDesign(): void {
  effect(() => {
    opened.value;
    batch(() => {
      recipe.value = made.value = mistake.value = frames.value = null;
      wantsDozen.value = false;
    });
  });
  effect(() => {
    if (!isDesigning.value) return;
    const asked = [text.value, seed.value, wantsDozen.value] as const;
    void [opened.value, sizeAsked.value, retries.value];
    isCurrent.value = false;
    inHand = new AbortController();
    const work = inHand;
    untracked(() => track(work.signal, make(work.signal, ...asked)));
    return () => work.abort();
  });
}

/** Runs more work on what is on show, which is abandoned with the rest. */
export async function keepWorking(work: (stop: AbortSignal) => Promise<void>): Promise<void> {
  const { signal: stop } = inHand;
  if (stop.aborted || mistake.value) return;
  await track(stop, work(stop));
}

let jobsInHand = 0;

async function track(stop: AbortSignal, work: Promise<void>): Promise<void> {
  jobsInHand++;
  progress.value = "busy";
  await work.catch((refused: Mistake) => {
    if (!stop.aborted) mistake.value = refused;
  });
  if (--jobsInHand === 0 && progress.value === "busy") progress.value = "done";
}
