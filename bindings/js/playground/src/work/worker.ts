import { DrunkardError } from "drunkard";
import { DownloadError } from "./download";
import { findJob, type Jobs } from "./jobs";
import type { Answer } from "./lane";
import { DOWNLOAD_FAILED, type Mistake } from "./mistake";

/** What can be handed over rather than copied. */
function movable(result: unknown): Transferable[] {
  if (result instanceof ImageBitmap) return [result];
  if (result instanceof Uint32Array) return [result.buffer];
  if (typeof result !== "object" || result === null) return [];
  return Object.values(result).flatMap(movable);
}

function mistakeOf(error: Error): Mistake {
  if (error instanceof DownloadError) return DOWNLOAD_FAILED;
  const { line, column } = error instanceof DrunkardError ? error : { line: 0, column: 0 };
  return { message: error.message, line, column };
}

self.onmessage = async ({ data: [name, words] }: MessageEvent<[keyof Jobs, unknown[]]>) => {
  try {
    const job = (await findJob(name)) as (...words: unknown[]) => unknown;
    const result = await job(...words);
    self.postMessage({ result } satisfies Answer, { transfer: movable(result) });
  } catch (error) {
    self.postMessage({ mistake: mistakeOf(error as Error) } satisfies Answer);
  }
};
