/** Uses the tab's storage, unless the browser blocks it. */
export function withStorage<T>(work: (storage: Storage) => T): T | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}
