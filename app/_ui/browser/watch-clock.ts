// The clock is read every second, because a single long timer would stand still while a laptop sleeps.
const TICK_MS: number = 1000;

/** Calls `onTick` every second. Returns a function that stops it. */
export function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}
