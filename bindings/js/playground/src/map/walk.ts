// One walk through a map: its steps, taken one by one or along a path, and what the page says about them.

import { signal } from "@preact/signals";
import type { Point } from "drunkard";
import { PassingMessage } from "../state/passing";
import type { Scene } from "./scene";
import { Walker } from "./walker";

/** About 20 tiles a second, which the eye can still follow. */
const STEP_MILLISECONDS = 50;

export class Walk {
  readonly walker: Walker;
  readonly news = new PassingMessage();
  readonly progress;
  /** While this is true the walker waits, so that a held key cannot carry it past the stairs unnoticed. */
  readonly hasArrived = signal(false);
  isOver = false;
  #nextStep: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly scene: Scene,
    start: Point,
    readonly onStep: (at: Point) => void,
  ) {
    this.walker = new Walker(start);
    this.progress = signal({ at: start, steps: 0, keys: 0 });
  }

  step(by: Point): void {
    const { x, y } = this.walker.at;
    this.follow([{ x: x + by.x, y: y + by.y }]);
  }

  /** The path starts with a tile beside the walker. It replaces any path that is being followed. */
  follow([next, ...rest]: Point[]): void {
    this.halt();
    if (!next || this.hasArrived.value) return;
    const { stops, reachesTheWayDown, news } = this.walker.stepTo(this.scene, next);
    const { at, steps, keys } = this.walker;
    this.progress.value = { at, steps, keys: keys.size };
    if (news) this.news.show(news);
    if (reachesTheWayDown) this.hasArrived.value = true;
    if (!stops) this.#nextStep = setTimeout(() => this.follow(rest), STEP_MILLISECONDS);
    this.onStep(at);
  }

  halt(): void {
    clearTimeout(this.#nextStep);
  }

  end(): void {
    this.halt();
    this.isOver = true;
  }
}
