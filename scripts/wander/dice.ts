import { createHash } from "node:crypto";
import { itemAt } from "../../lib/lists";

/**
 * Picks one of some items, by a seed and by their names. The server deals its own starts, so two runs
 * see slightly different pages. An item that comes or goes changes the pick only if it is the one picked.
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

/** Picks a key, each as often as its weight. */
export function pickByWeight<Key extends string>(seed: string, weights: Record<Key, number>): Key {
  const entries = Object.entries(weights) as [Key, number][];
  const lots = entries.flatMap(([key, weight]) => Array<Key>(weight).fill(key));
  return itemAt(lots, parseInt(hashOf(seed).slice(0, 8), 16) % lots.length);
}

/** Scrambles some text. */
function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
