import { claimKept } from "./kept";
import { readStored, store, withStorage } from "./storage";

const OWNER_KEY: string = "player";

const listeners: Set<() => void> = new Set();

// A copy of the owner's id in memory, for a browser that blocks sessionStorage.
let owner: number | null = null;

/**
 * Calls a listener when the tab's player signs out or is replaced, so that a module can drop what
 * it holds for them. Returns a function that unsubscribes.
 */
export function onPlayerGone(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * Records who is signed in to this tab. If the player has changed, it clears sessionStorage and
 * calls the `onPlayerGone` listeners. A signed-out visitor who becomes a player keeps their data.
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
