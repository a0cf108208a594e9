import { readStored, store } from "./storage";

// What this browser keeps for its player from one visit to the next. It holds one player's at a time.

/** The values, and whose they are. They are nobody's if they were kept before signing in. */
type Kept = { owner: number | null; values: Record<string, unknown> };

const KEY: string = "mark.kept";

/** Gives a value that was kept, if there is one. */
export function readKept<Value>(name: string): Value | undefined {
  return read().values[name] as Value | undefined;
}

/** Keeps a value for whoever was last signed in, since the offline page doesn't know who that is. */
export function keep(name: string, value: unknown): void {
  const { owner, values } = read();
  write({ owner, values: { ...values, [name]: value } });
}

/** Gives a player what was kept before they signed in, and forgets what was anyone else's. */
export function claimKept(playerId: number | null): void {
  const { owner, values } = read();
  if (owner !== playerId) write({ owner: playerId, values: owner === null ? values : {} });
}

/** Gives all that is kept. */
function read(): Kept {
  return readStored<Kept>(KEY, "localStorage") ?? { owner: null, values: {} };
}

/** Replaces all that is kept. */
function write(kept: Kept): void {
  store(KEY, kept, "localStorage");
}
