import { claimKept } from "./kept";
import { readStored, store, withStorage } from "./storage";

const OWNER_KEY: string = "player";

const listeners: Set<() => void> = new Set();

// The owner is held here too, for a browser that blocks the tab's storage.
let owner: number | null = null;

/** Calls a listener whenever the tab's player has gone, until the function that this returns is called. */
export function onPlayerGone(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Records who is signed in, and forgets all that the tab held for anyone else. What a visitor did
 * before they were a player stays theirs.
 */
export function claimTab(playerId: number | null): void {
  const previous = readStored<number>(OWNER_KEY) ?? owner;
  owner = playerId;
  claimKept(playerId);
  if (previous !== null && previous !== playerId) {
    withStorage((storage) => storage.clear());
    for (const listener of listeners) listener();
  }
  if (playerId !== null) store(OWNER_KEY, playerId);
}
