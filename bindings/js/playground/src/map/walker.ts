// A player, to try a level with. Keys open the gates that have their ids.

import type { Point, Thing } from "drunkard";
import type { Scene } from "./scene";

export interface Outcome {
  /** Whether a walk along a path should end here. */
  stops?: boolean;
  reachesTheWayDown?: boolean;
  news?: string;
}

const identityOf = ({ x, y, kind }: Thing) => `${x},${y} ${kind}`;

export class Walker {
  steps = 0;
  /** The ids of the keys that it holds. */
  readonly keys = new Set<number>();
  readonly #met = new Set<string>();

  constructor(public at: Point) {}

  /** Whether it has picked a thing up, or opened a gate. */
  hasMet(thing: Thing): boolean {
    return this.#met.has(identityOf(thing));
  }

  isStoppedBy(thing: Thing): boolean {
    return thing.kind === "gate" && !this.keys.has(thing.id);
  }

  stepTo(scene: Scene, to: Point): Outcome {
    const kind = scene.kindAt(to);
    if (!kind || !scene.isWalkable(to)) return { stops: true };
    // Furniture stays where it is.
    const things = scene.thingsAt(to).filter((thing) => !thing.facing && !this.hasMet(thing));
    const lock = things.find((thing) => this.isStoppedBy(thing));
    if (lock)
      return { stops: true, news: `The gate is locked. Find ${scene.numberOf(lock) ? `key ${lock.id}` : "its key"}.` };

    this.at = to;
    this.steps++;
    if (kind.name === "stairs_down") return { stops: true, reachesTheWayDown: true };
    if (kind.name === "secret_door") return { news: "You find a secret door." };
    return { news: things.map((thing) => this.#meet(thing)).join(" ") };
  }

  #meet(thing: Thing): string {
    this.#met.add(identityOf(thing));
    if (thing.kind === "gate") return "Your key opens the gate.";
    if (thing.kind !== "key") return `On this tile: ${thing.kind.replaceAll("_", " ")}.`;
    this.keys.add(thing.id);
    return "You pick up a key.";
  }
}
