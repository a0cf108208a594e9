/** Where a value is stored: sessionStorage (this tab, the default) or localStorage (all tabs). */
type Area = "sessionStorage" | "localStorage";

/**
 * Calls `work` with a storage area. Returns null if it throws, as when the browser blocks storage.
 */
export function withStorage<T>(
  work: (storage: Storage) => T,
  area: Area = "sessionStorage",
): T | null {
  try {
    return work(globalThis[area]);
  } catch {
    return null;
  }
}

/** Stores a value, as JSON. */
export function store(key: string, value: unknown, area?: Area): void {
  withStorage((storage) => storage.setItem(key, JSON.stringify(value)), area);
}

/** Gives a value that was stored as JSON, if there is one. */
export function readStored<Value>(key: string, area?: Area): Value | null {
  return withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null"), area);
}

/** Removes a value from sessionStorage. */
export function removeStored(key: string): void {
  withStorage((storage) => storage.removeItem(key));
}
