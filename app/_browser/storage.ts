/** Does some work with the tab's storage. Gives null if the browser blocks that storage. */
export function withStorage<T>(work: (storage: Storage) => T): T | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}

/** Has the tab keep a value, as JSON. */
export function store(key: string, value: unknown): void {
  withStorage((storage) => storage.setItem(key, JSON.stringify(value)));
}

/** Gives a value that the tab has kept as JSON, if there is one. */
export function readStored<Value>(key: string): Value | null {
  return withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null"));
}

/** Has the tab forget a value. */
export function removeStored(key: string): void {
  withStorage((storage) => storage.removeItem(key));
}
