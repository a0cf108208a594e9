/** Draws a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Randomness for games with nothing at stake. */
export function casualRandom(bound: number): number {
  return Math.floor(Math.random() * bound);
}

/** Draws a whole number from `low` to `high`, both included. */
export function between(low: number, high: number, random: Random): number {
  return low + random(high - low + 1);
}

/** Draws one of the items, each as likely as the next. */
export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}
