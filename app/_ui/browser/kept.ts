import { readStored, store } from "./storage";

// Values kept in localStorage between visits, because they aren't worth a database row or a
// request. Only one player's are stored at a time, since school computers are shared.

/** The stored values, and their player's id. `owner` is null for values stored before sign-in. */
type Kept = { owner: number | null; values: Record<string, unknown> };

const KEY: string = "mark.kept";

/** Gives a value that was kept, if there is one. */
export function readKept<Value>(name: string): Value | undefined {
  return read().values[name] as Value | undefined;
}

/**
 * Stores a value under the current owner, who is whoever last signed in. It takes no player id,
 * because the offline page doesn't know one.
 */
export function keep(name: string, value: unknown): void {
  const { owner, values } = read();
  write({ owner, values: { ...values, [name]: value } });
}

/**
 * Makes a player the owner. Values stored before sign-in carry over, and another player's are
 * deleted.
 */
export function claimKept(playerId: number | null): void {
  const { owner, values } = read();
  if (owner !== playerId) write({ owner: playerId, values: owner === null ? values : {} });
}

/** Reads the whole record from localStorage. */
function read(): Kept {
  return readStored<Kept>(KEY, "localStorage") ?? { owner: null, values: {} };
}

/** Writes the whole record to localStorage. */
function write(kept: Kept): void {
  store(KEY, kept, "localStorage");
}
