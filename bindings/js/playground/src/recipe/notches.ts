// The values at which an option's slider stops.

import type { NumberRange } from "./schema";

/** A slider for a wider range than this ends at a few times its starting value instead, or it would be too coarse. */
const WIDEST_RANGE = 100;
const REACH = 4;
/** So that a slider that starts at or near 0 still has somewhere to go. It is also where fractions stop mattering. */
const SHORTEST_REACH = 20;
const FRACTION_STEP = 0.01;
/** About as many as a slider has pixels. */
const MOST_EVEN_STEPS = 200;

/** Round numbers, each about a quarter more than the last. They repeat for each power of ten. */
const RUNGS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
/** Slid this many times up or down, an amount has gone from hardly any to as much as a map can hold. */
const LADDER_REACH = 10;

export interface Slider {
  key: string;
  range: NumberRange;
  /** The value that it had when the user came to it. */
  start: number;
  /** How many tiles the level has. */
  area: number;
}

/** Takes away the error of binary fractions, so that 0.1 + 0.2 is written as 0.3. */
const tidied = (number: number) => Number(number.toPrecision(12));

function evenSteps({ least, most, isWhole }: NumberRange, start: number): number[] {
  const isWide = most - least > WIDEST_RANGE;
  const low = isWide ? Math.max(least, Math.min(0, start * REACH)) : least;
  const high = isWide ? Math.min(most, Math.max(start * REACH, low + SHORTEST_REACH)) : most;
  const span = high - low;
  let step = isWhole || span >= SHORTEST_REACH ? 1 : FRACTION_STEP;
  while (step >= 1 && span / step > MOST_EVEN_STEPS) step *= 10;

  const steps = [low, high];
  for (let count = Math.ceil(low / step); count * step < high; count++) steps.push(tidied(count * step));
  return steps;
}

function ladder(low: number, high: number): number[] {
  const rungs = [];
  for (let power = 1; power <= high; power *= 10) rungs.push(...RUNGS.map((rung) => Math.round(rung * power)));
  return rungs.filter((rung) => rung >= low && rung <= high);
}

/** For a count of tiles, where 0 means none, and the useful values are nowhere near 0. */
const ladderAround = (middle: number) => [0, ...ladder(middle / LADDER_REACH, middle * LADDER_REACH)];

function candidates({ key, range, start, area }: Slider): number[] {
  // From none, the first notch gives about one more of the thing in the whole level.
  if (key === "every") return ladderAround(start || area / LADDER_REACH);
  // A walk needs about as many steps as the level has tiles.
  if (key === "steps") return ladderAround(start || area);
  return evenSteps(range, start);
}

/** From left to right. The starting value is always one of them, so that the slider can be moved back exactly. */
export function notchesOf(slider: Slider): number[] {
  const { key, range, start } = slider;
  const allowed = candidates(slider).filter((value) => value >= range.least && value <= range.most);
  const notches = [...new Set([start, ...allowed])];
  // `every` is tiles for each thing, so things get more common as it falls, and there are none at 0.
  const amountAt = (value: number) => (key === "every" && value > 0 ? 1 / value : value);
  return notches.sort((one, other) => amountAt(one) - amountAt(other));
}
