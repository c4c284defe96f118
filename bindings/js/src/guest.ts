// Skins and edits, which are too long to spell out in each request. ../wasm/src/guests.rs is the other side.

import type { Call, Engine } from "./engine.js";
import { type Reply, Request } from "./message.js";

let lastNumber = 0;

/** Something that the module keeps for a while. If it has let it go, `send` gives it again, so nothing needs freeing. */
export class Guest {
  readonly #engine: Engine;
  readonly #send: () => void;
  readonly #number = ++lastNumber;

  /** `send` is a series of `call`s, of which the first makes the guest. */
  constructor(engine: Engine, send: () => void) {
    this.#engine = engine;
    this.#send = send;
  }

  /** Makes sure that the module has it, and then calls. */
  ask(name: Call, request = new Request()): Reply {
    if (!this.call("has_guest").flag()) this.#send();
    return this.call(name, request);
  }

  call(name: Call, request = new Request()): Reply {
    return this.#engine.call(name, new Request().number(this.#number).append(request));
  }
}
