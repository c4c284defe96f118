// What a game keeps in its save file: a seed, and what the player has changed in a world.

import * as check from "./check.js";
import type { Engine } from "./engine.js";
import type { Point } from "./geometry.js";
import { type Tile, valueOfTile } from "./grids.js";
import { Guest } from "./guest.js";
import type { Thing } from "./levels.js";
import { type Reply, Request } from "./message.js";
import { type Recipe, requestFor } from "./recipes.js";

export function seedFrom(engine: Engine, value: string | number | bigint): number {
  return engine.call("seed_from", new Request().text(spelled(value))).number();
}

function spelled(value: string | number | bigint): string {
  if (typeof value === "string" || typeof value === "bigint") return String(value);
  if (typeof value !== "number") throw check.wrongType("a seed's source", "a string, a number or a BigInt", value);
  if (!Number.isInteger(value)) throw new RangeError(`a seed needs a whole number or a string, not ${value}`);
  // Other languages spell out every digit, where String would give "1e+21".
  return String(BigInt(value));
}

/** A thing's kind and its id say which one it is. */
export type ThingName = Pick<Thing, "kind" | "id">;

interface Change {
  call: "set_tile" | "take";
  request(): Request;
}

/** Changes are folded into the saved text once there is one for so many of its characters, which spreads the cost. */
const CHARACTERS_A_CHANGE = 64;
const FEWEST_CHANGES_TO_FOLD = 256;

/** The tiles that a player has changed and the things that they have taken, on every floor of a world. */
export class Edits {
  readonly #guest: Guest;
  /** This and the changes since are enough to make the module's copy again. */
  #saved: string;
  #changes: Change[] = [];

  /** @internal */
  constructor(engine: Engine, saved?: string) {
    this.#saved =
      saved === undefined ? engine.call("no_edits", new Request()).text() : check.text("saved edits", saved);
    this.#guest = new Guest(engine, () => this.#send());
    this.#send();
  }

  #send(): void {
    this.#guest.call("load_edits", new Request().text(this.#saved));
    for (const change of this.#changes) this.#guest.call(change.call, change.request());
  }

  #make(change: Change): void {
    if (this.#changes.length >= FEWEST_CHANGES_TO_FOLD + this.#saved.length / CHARACTERS_A_CHANGE) this.save();
    this.#guest.ask(change.call, change.request());
    this.#changes.push(change);
  }

  /** Changes a tile of that world's floor. */
  setTile(world: { readonly recipe: Recipe }, at: Point, tile: Tile): void {
    const recipe = world?.recipe;
    if (!recipe?.isWorld) throw check.wrongType("the world", "a World", world);
    const place = check.point("the tile", at);
    const value = valueOfTile(recipe, tile);
    this.#make({ call: "set_tile", request: () => requestFor(recipe).point(place).number(value) });
  }

  /** Takes a thing out of the world. */
  take(thing: ThingName): void {
    const name = nameOf(thing);
    this.#make({ call: "take", request: () => requestForThing(name) });
  }

  isTaken(thing: ThingName): boolean {
    return this.#guest.ask("is_taken", requestForThing(nameOf(thing))).flag();
  }

  /** Text for a save file, which every language and every later release can load. */
  save(): string {
    this.#saved = this.#guest.ask("save_edits").text();
    this.#changes = [];
    return this.#saved;
  }

  /** The same text, so that `JSON.stringify` loses nothing. */
  toJSON(): string {
    return this.save();
  }

  /** @internal */
  askForRect(request: Request): Reply {
    return this.#guest.ask("edited_rect", request);
  }
}

function nameOf(thing: ThingName): ThingName {
  return { kind: check.text("a thing's kind", thing?.kind), id: check.whole("a thing's id", thing.id, 0) };
}

const requestForThing = ({ kind, id }: ThingName) => new Request().text(kind).number(id);
