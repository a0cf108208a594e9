import type { Position } from "./move";
import { between, type Random } from "./random";
import { type Rules } from "./rules";
import { isLosing } from "./solver";

/** One rung of the ladder. Each heap starts between `low` and `high`. */
export type StartRange = { rules: Rules; heaps: number; low: number; high: number };

/** Draws a start from which going first and going second are each right half the time. */
export function drawStart({ rules, heaps, low, high }: StartRange, random: Random): Position {
  const losing = random(2) === 0;
  for (;;) {
    const start = Array.from({ length: heaps }, () => between(low, high, random));
    if (isLosing(rules, start) === losing) return start;
  }
}
