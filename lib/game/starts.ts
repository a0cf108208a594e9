import { range } from "../range";
import type { Position } from "./move";
import { between, type Random } from "./random";
import { type Rules } from "./rules";
import { grundyValue, isLosing } from "./solver";

/**
 * What a start is drawn from: the rules, the number of heaps, and the least and greatest size of
 * each heap. The range must hold both winning and losing starts, or drawing never ends.
 */
export type StartRange = { rules: Rules; heaps: number; low: number; high: number };

/** Draws a start from which going first and going second are each right half the time. */
export function drawStart({ rules, heaps, low, high }: StartRange, random: Random): Position {
  const losing = random(2) === 0;
  for (;;) {
    const start = Array.from({ length: heaps }, () => between(low, high, random));
    if (isLosing(rules, start) === losing) return start;
  }
}

/** Says whether a range holds both winning and losing starts. */
export function hasBothKinds({ rules, heaps, low, high }: StartRange): boolean {
  const values = new Set(range(low, high).map((size) => grundyValue(rules, size)));
  // A start is losing when its heaps' values XOR to 0. These are all the XORs that can be made.
  let sums = new Set([0]);
  for (let heap = 1; heap <= heaps; heap++) {
    sums = new Set([...sums].flatMap((sum) => [...values].map((value) => sum ^ value)));
  }
  return sums.has(0) && sums.size > 1;
}
