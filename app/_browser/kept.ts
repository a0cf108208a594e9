// What this browser keeps for its player from one visit to the next. It holds one player's at a time.

/** The values, and whose they are. They are nobody's if they were kept before signing in. */
type Kept = { owner: number | null; values: Record<string, unknown> };

const KEY: string = "mark.kept";

/** Gives a value that was kept for a player, if there is one. */
export function readKept<Value>(playerId: number | null, name: string): Value | undefined {
  return valuesOf(playerId)[name] as Value | undefined;
}

/** Keeps a value for a player, in place of anything that was kept for someone else. */
export function keep(playerId: number | null, name: string, value: unknown): void {
  write({ owner: playerId, values: { ...valuesOf(playerId), [name]: value } });
}

/** Gives a player what was kept before they signed in, and forgets what was anyone else's. */
export function claimKept(playerId: number | null): void {
  const values = valuesOf(playerId);
  if (Object.keys(values).length > 0) write({ owner: playerId, values });
  else withLocalStorage((storage) => storage.removeItem(KEY));
}

/** Replaces all that is kept. */
function write(kept: Kept): void {
  withLocalStorage((storage) => storage.setItem(KEY, JSON.stringify(kept)));
}

/** Gives all that a player may read. */
function valuesOf(playerId: number | null): Kept["values"] {
  const kept = withLocalStorage<Kept | null>((storage) =>
    JSON.parse(storage.getItem(KEY) ?? "null"),
  );
  const isTheirs = kept && (kept.owner === null || kept.owner === playerId);
  return isTheirs ? kept.values : {};
}

/** Does some work with the browser's storage. Gives null if the browser blocks it. */
function withLocalStorage<T>(work: (storage: Storage) => T): T | null {
  try {
    return work(localStorage);
  } catch {
    return null;
  }
}
