/** Gives the item at an index, counting back from the end if negative. Throws if there is none. */
export function itemAt<Item>(items: readonly Item[], index: number): Item {
  const item = items.at(index);
  if (item === undefined) {
    throw new RangeError(`A list of ${items.length} has no item at ${index}.`);
  }
  return item;
}

/** Adds up some numbers. */
export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}
