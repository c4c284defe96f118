/** Why a job gave no result. It is a plain object, so that a worker can post it. */
export interface Mistake {
  message: string;
  /** 0 if the fault is not in the recipe's text. */
  line: number;
  column: number;
  /** The fault is the browser's or the network's, and not the design's, so the same job may work another time. */
  isPassing?: boolean;
}

export const DOWNLOAD_FAILED: Mistake = {
  message: "Part of the playground could not be downloaded. Check your connection and try again, or reload the page.",
  line: 0,
  column: 0,
  isPassing: true,
};

export const WORKER_STOPPED: Mistake = {
  message: "The work stopped unexpectedly. Try again, or try a smaller map.",
  line: 0,
  column: 0,
  isPassing: true,
};

/** For a caller that shows the library's refusal in place of a result. Any other failure is thrown on. */
export function refusalIn(failure: Mistake): string {
  if (failure.isPassing) throw failure;
  return failure.message;
}
