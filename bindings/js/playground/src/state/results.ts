// What the design gives. Each change abandons the work in hand and starts again.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { MAX_SEED, type Recipe } from "drunkard";
import { conditionsIn, recipeToTry } from "../recipe/conditions";
import type { LevelOrder, Piece, Surveyed, WorldOrder } from "../work/jobs";
import { showing } from "../work/lane";
import { type Mistake, refusalIn } from "../work/mistake";
import { design, mapAsked, opened, parsed, seed, text } from "./design";
import { fitsThePlayground, LONGEST_SIDE } from "./link";

export const DOZEN = 12;
/** A larger level's frames are made only when they are asked for, since they take a long time and much memory. */
const MOST_TILES_FOR_EAGER_FRAMES = 256 * 256;

export interface Card {
  seed: number;
  picture?: { recipe: Recipe; piece: Piece };
  refusal?: string;
  /** It still shows what this seed gave before the last edit. */
  isStale?: boolean;
}

export type Made =
  | { kind: "level"; recipe: Recipe; order: LevelOrder; level: Surveyed }
  | { kind: "dozen"; cards: Card[] }
  | { kind: "world"; recipe: Recipe; order: WorldOrder };

export const wantsDozen = signal(false);
/** The last recipe that could be read, even if it then gave no level. */
export const recipe = signal<Recipe | null>(null);
const textRead = signal<string | null>(null);
/** That recipe, but only if the text has not changed since. */
export const currentRecipe = computed(() => (textRead.value === text.value ? recipe.value : null));
export const showsDozen = computed(() => wantsDozen.value && !recipe.value?.isWorld);
/** The last result. It stays on show while the recipe has a mistake. */
export const made = signal<Made | null>(null);
/** Whether that is the result of the design as it is now. */
export const isCurrent = signal(false);
export const mistake = signal<Mistake | null>(null);
export const progress = signal<"busy" | "done" | "cancelled">("done");
/** The level after each stage, or why that cannot be shown. */
export const frames = signal<{ stage: string; piece: Piece }[] | string | null>(null);
/** Each `when` that does not hold for the parameters as they are. */
export const unmetConditions = signal<string[]>([]);

const retries = signal(0);
const isDesigning = computed(() => design.value !== null);
let inHand = new AbortController();

export function cancel(): void {
  inHand.abort();
  progress.value = "cancelled";
}

export function retry(): void {
  retries.value++;
}

async function findUnmetConditions(stop: AbortSignal, { params }: Recipe): Promise<string[]> {
  const conditions = conditionsIn(parsed.peek()?.value ?? {});
  if (conditions.length === 0) return [];
  const run = await showing.run(stop, "stagesRun", recipeToTry(conditions, params)).catch(refusalIn);
  return Array.isArray(run) ? conditions.filter((_, place) => !run.includes(`step_${place}`)) : [];
}

async function make(stop: AbortSignal, text: string, seed: number, isDozen: boolean): Promise<void> {
  const read = await showing.run(stop, "describe", text);
  const unmet = await findUnmetConditions(stop, read);
  stop.throwIfAborted();
  batch(() => {
    unmetConditions.value = unmet;
    recipe.value = read;
    textRead.value = text;
  });
  if (read.isWorld) return show({ kind: "world", recipe: read, order: { text, seed } });

  const { width, height } = design.value?.size ?? read;
  if (!fitsThePlayground({ width, height })) {
    throw { message: `the playground shows at most ${LONGEST_SIDE} tiles on a side`, line: 0, column: 0 };
  }
  const order = { text, seed, width, height };
  if (isDozen) return makeDozen(stop, read, order);
  const result: Made = { kind: "level", recipe: read, order, level: await showing.run(stop, "level", order) };
  show(result);
  if (width * height <= MOST_TILES_FOR_EAGER_FRAMES) await makeFrames(stop, result);
}

async function makeDozen(stop: AbortSignal, recipe: Recipe, order: LevelOrder): Promise<void> {
  const first = Math.min(order.seed, MAX_SEED - DOZEN + 1);
  // A seed's old picture stays until its new one comes, so that typing does not make them all flash.
  const old = made.value?.kind === "dozen" ? made.value.cards : [];
  let cards = Array.from({ length: DOZEN }, (_, place): Card => {
    const seed = first + place;
    return { ...old.find((card) => card.seed === seed), seed, isStale: true };
  });
  show({ kind: "dozen", cards });
  for (let place = 0; place < DOZEN; place++) {
    const seed = first + place;
    const outcome = await showing.run(stop, "plainLevel", { ...order, seed }).then(
      (piece) => ({ picture: { recipe, piece } }),
      (failure) => ({ refusal: refusalIn(failure) }),
    );
    stop.throwIfAborted();
    cards = cards.with(place, { seed, ...outcome });
    show({ kind: "dozen", cards });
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

export async function makeFrames(stop: AbortSignal, result: Made): Promise<void> {
  if (result.kind !== "level") return;
  const found = await showing.run(stop, "frames", result.order).catch(refusalIn);
  if (!stop.aborted) frames.value = found;
}

export function followDesign(): void {
  effect(() => {
    opened.value;
    batch(() => {
      recipe.value = textRead.value = made.value = mistake.value = frames.value = null;
      wantsDozen.value = false;
    });
  });
  effect(() => {
    if (!isDesigning.value) return;
    const asked = [text.value, seed.value, wantsDozen.value] as const;
    void [opened.value, mapAsked.value, retries.value];
    isCurrent.value = false;
    inHand = new AbortController();
    const work = inHand;
    untracked(() => track(work.signal, make(work.signal, ...asked)));
    return () => work.abort();
  });
}

/** Settles once the design as it is now has a result on show, or its work has ended without one. */
function untilCurrent(): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (!isCurrent.value && progress.value === "busy") return;
      this.dispose();
      resolve();
    });
  });
}

/**
 * Runs more work on the design's result, which is abandoned with the rest. It waits for that result, since a click may
 * come just after an edit, such as a typed seed, and must not act on the old map.
 */
export async function keepWorking(work: (stop: AbortSignal, result: Made) => Promise<void>): Promise<void> {
  if (progress.value === "cancelled") retry();
  const { signal: stop } = inHand;
  await untilCurrent();
  if (stop.aborted || mistake.value || !made.value) return;
  await track(stop, work(stop, made.value));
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
