import { createHash } from "node:crypto";
import { itemAt } from "../../lib/lists";

/**
 * Picks the item whose name, hashed with the seed, sorts first. The server deals random starts, so
 * two runs of a seed see slightly different controls. Picking by name keeps the choice the same
 * when other controls come or go.
 */
export function pickByName<Item>(
  seed: string,
  items: Item[],
  nameOf: (item: Item) => string,
): Item {
  const drawn = items.map((item) => ({ item, lot: hashOf(`${seed} ${nameOf(item)}`) }));
  drawn.sort((one, other) => one.lot.localeCompare(other.lot));
  return itemAt(drawn, 0).item;
}

/** Picks a key by a seed, with a chance in proportion to the key's weight. */
export function pickByWeight<Key extends string>(seed: string, weights: Record<Key, number>): Key {
  const entries = Object.entries(weights) as [Key, number][];
  const lots = entries.flatMap(([key, weight]) => Array<Key>(weight).fill(key));
  return itemAt(lots, parseInt(hashOf(seed).slice(0, 8), 16) % lots.length);
}

/** Gives the SHA-256 of some text, in hex. */
function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
