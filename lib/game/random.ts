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

/** Draws different items, in a random order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const left = [...items];
  const drawn: T[] = [];
  for (let draw = 0; draw < count; draw++) {
    const index = random(left.length);
    drawn.push(...left.splice(index, 1));
  }
  return drawn;
}

/**
 * Makes a seeded random generator, which hashes a counter with MurmurHash3's finaliser. It is
 * written out here so that no upgrade of a library can change a day's set.
 */
export function seededRandom(firstCount: number): Random {
  let counter = firstCount;
  return (bound) => {
    counter++;
    let bits = Math.imul(counter, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
}
