/** Gives null if the browser's storage is full or switched off. The address still holds the work. */
export function withStorage<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}
