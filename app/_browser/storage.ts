/** Does some work with the tab's storage. Gives null if the browser blocks that storage. */
export function withStorage<T>(work: (storage: Storage) => T): T | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}
