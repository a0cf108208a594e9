import type { Position } from "./move";
import { between, type Random } from "./random";
import { type Rules } from "./rules";
import { isLosing } from "./solver";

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
