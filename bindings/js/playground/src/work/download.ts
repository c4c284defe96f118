// Fetching the WebAssembly modules, in a worker.

export class DownloadError extends Error {}

/** Gives a function that downloads at its first call, and again only if that failed. */
export function downloadedOnce<T>(download: () => Promise<T>): () => Promise<T> {
  let downloaded: T | undefined;
  return async () => {
    try {
      downloaded ??= await download();
      return downloaded;
    } catch (cause) {
      throw new DownloadError("a module could not be downloaded", { cause });
    }
  };
}
