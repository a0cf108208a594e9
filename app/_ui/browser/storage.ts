/** Where a value is stored: with the tab, which is the default, or with the whole browser. */
type Area = "sessionStorage" | "localStorage";

/** Does some work with storage. Gives null if the browser blocks it. */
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

/** Has the tab forget a value. */
export function removeStored(key: string): void {
  withStorage((storage) => storage.removeItem(key));
}
