// Calling the WebAssembly module.

import { DrunkardError } from "./errors.js";
import { Reply, type Request, WORD } from "./message.js";

/** WebAssembly's memory never shrinks, so an instance that has grown past this is replaced. */
const MOST_BYTES_KEPT = 2 ** 28;
const OUT_OF_MEMORY = 1;

/** The list in ../wasm/src/lib.rs. */
export type Call =
  | "built_in_names"
  | "describe"
  | "thing_colours"
  | "spell_settings"
  | "run"
  | "run_stages"
  | "survey"
  | "rooms"
  | "chunk_size"
  | "rect"
  | "biome_at"
  | "spawn_near"
  | "nearest"
  | "chunks_in_view"
  | "autotile"
  | "autotile_masks"
  | "wall_rects"
  | "wall_outlines"
  | "cheapest_path"
  | "distance_map"
  | "weighted_distance_map"
  | "has_guest"
  | "read_skin"
  | "skin_facts"
  | "locate"
  | "thing_picture"
  | "paint"
  | "seed_from"
  | "no_edits"
  | "load_edits"
  | "save_edits"
  | "set_tile"
  | "take"
  | "is_taken"
  | "edited_rect";

type Exports = Record<Call, () => number> & { memory: WebAssembly.Memory; prepare(words: number): number };

/** The module gives its addresses as signed numbers. */
const wordAt = (address: number) => (address >>> 0) / WORD;

export class Engine {
  readonly #module: WebAssembly.Module;
  #exports: Exports;
  #words = new Float64Array();

  /** @internal */
  constructor(module: WebAssembly.Module, instance: WebAssembly.Instance) {
    this.#module = module;
    this.#exports = instance.exports as Exports;
  }

  call(name: Call, request: Request): Reply {
    const reply = this.#answer(name, request);
    if (!reply) throw new DrunkardError("out of memory", OUT_OF_MEMORY, 0, 0);
    if (this.#words.byteLength > MOST_BYTES_KEPT) this.#restart();

    const status = reply.number();
    if (status === 0) return reply;
    const line = reply.number();
    const column = reply.number();
    throw new DrunkardError(reply.text(), status, line, column);
  }

  /** Null if there is no room for the request. */
  #answer(name: Call, request: Request): Reply | null {
    try {
      const room = wordAt(this.#exports.prepare(request.words));
      if (room === 0) return null;
      request.copyTo(this.#memory(), room);
      const start = wordAt(this.#exports[name]());
      return new Reply(this.#memory(), start);
    } catch (trap) {
      // Such as the caller's stack running out. Rust was stopped part way, and cannot be trusted again.
      this.#restart();
      throw trap;
    }
  }

  #memory(): Float64Array {
    // A view is emptied when the memory grows.
    if (this.#words.length === 0) this.#words = new Float64Array(this.#exports.memory.buffer);
    return this.#words;
  }

  #restart(): void {
    this.#exports = new WebAssembly.Instance(this.#module).exports as Exports;
    this.#words = new Float64Array();
  }
}
