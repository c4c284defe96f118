import { DrunkardError } from "drunkard";
import { type Jobs, loadJobs } from "./jobs";
import type { Answer } from "./lane";

const jobs = loadJobs();

/** What can be handed over rather than copied. */
function movable(result: unknown): Transferable[] {
  if (result instanceof ImageBitmap) return [result];
  if (result instanceof Uint32Array) return [result.buffer];
  if (typeof result !== "object" || result === null) return [];
  return Object.values(result).flatMap(movable);
}

self.onmessage = async ({ data: [name, words] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  try {
    const job = (await jobs)[name] as (...words: unknown[]) => unknown;
    const result = await job(...words);
    self.postMessage({ result } satisfies Answer, { transfer: movable(result) });
  } catch (error) {
    const { line, column } = error instanceof DrunkardError ? error : { line: 0, column: 0 };
    self.postMessage({ mistake: { message: (error as Error).message, line, column } } satisfies Answer);
  }
};
