// A player, to try a level with. Keys open the gates that have their ids.

import type { Point, Thing } from "drunkard";
import type { Scene } from "./scene";

export class Walker {
  steps = 0;
  /** What has just happened. */
  news = "Walk with the arrows.";
  /** The ids of the keys that it holds. */
  readonly keys = new Set<number>();
  readonly #taken = new Set<string>();

  constructor(public at: Point) {}

  hasTaken({ kind, id }: Thing): boolean {
    return this.#taken.has(`${id} ${kind}`);
  }

  step(scene: Scene, by: Point): void {
    const to = { x: this.at.x + by.x, y: this.at.y + by.y };
    const kind = scene.kindAt(to);
    if (!kind?.walkable) return;
    const thing = scene.thingAt(to);
    if (thing?.kind === "gate" && !this.keys.has(thing.id)) {
      this.news = "The gate is locked. Find its key.";
      return;
    }
    this.at = to;
    this.steps++;
    if (thing && !this.hasTaken(thing)) this.#meet(thing);
    else if (kind.name === "stairs_down") this.news = `You reach the way down in ${this.steps} steps.`;
    else if (kind.name === "secret_door") this.news = "You find a secret door.";
  }

  #meet(thing: Thing): void {
    this.#taken.add(`${thing.id} ${thing.kind}`);
    if (thing.kind === "key") this.keys.add(thing.id);
    this.news = thing.kind === "gate" ? "Your key opens the gate." : `Found: ${thing.kind}.`;
  }
}
