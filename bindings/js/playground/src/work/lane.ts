// A worker that does one job at a time, and can be stopped in the middle of one.

import type { Jobs } from "./jobs";
import { DOWNLOAD_FAILED, type Mistake, WORKER_STOPPED } from "./mistake";

export type Answer = { result: unknown } | { mistake: Mistake };

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

/** How long an abandoned job may go on. A new worker takes about this long to get up to speed. */
const GRACE_MILLISECONDS = 250;

export class Lane {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** Rejects with a `Mistake`, or with the signal's reason. */
  run<Name extends keyof Jobs>(
    signal: AbortSignal,
    name: Name,
    ...words: Parameters<Jobs[Name]>
  ): Promise<Result<Name>> {
    const turn = this.#queue.then(async () => {
      signal.throwIfAborted();
      let answer = await this.#ask(signal, [name, words]);
      signal.throwIfAborted();
      // One dropped request is not worth telling the user about.
      if ("mistake" in answer && answer.mistake.isPassing) answer = await this.#ask(signal, [name, words]);
      signal.throwIfAborted();
      if ("mistake" in answer) throw answer.mistake;
      return answer.result;
    });
    this.#queue = turn.catch(() => {});
    return turn as Promise<Result<Name>>;
  }

  #ask(signal: AbortSignal, message: unknown): Promise<Answer> {
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.#worker;
    return new Promise((resolve) => {
      let grace: ReturnType<typeof setTimeout> | undefined;
      const finish = (answer: Answer) => {
        clearTimeout(grace);
        signal.removeEventListener("abort", abandon);
        resolve(answer);
      };
      const stop = (mistake: Mistake) => {
        worker.terminate();
        this.#worker = undefined;
        finish({ mistake });
      };
      const abandon = () => {
        grace = setTimeout(() => stop(WORKER_STOPPED), GRACE_MILLISECONDS);
      };
      signal.addEventListener("abort", abandon);
      worker.onmessage = ({ data }) => finish(data);
      // A script that could not be fetched gives a plain event.
      worker.onerror = (event) => stop(event instanceof ErrorEvent ? WORKER_STOPPED : DOWNLOAD_FAILED);
      worker.postMessage(message);
    });
  }
}

/** For what is on show. */
export const showing = new Lane();
/** For what the user has asked for by name, which must not wait for that. */
export const errands = new Lane();
/** For files, which may take minutes, and must hold up nothing else. */
export const exporting = new Lane();
/** For a job that is never abandoned. */
export const NEVER = new AbortController().signal;
