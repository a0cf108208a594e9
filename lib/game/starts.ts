import { range } from "../range";
import type { Game } from "./game";
import { grundyValue } from "./grundy";
import type { Position } from "./move";
import { between, type Random } from "./random";
import type { FixedRules } from "./rules";
import { isLosing } from "./solver";
import { stateAt } from "./state";
import { drawDeal } from "./tiles/deal";
import type { Grade } from "./tiles/grades";

/**
 * What a start is drawn from: the rules, the number of heaps, and the least and greatest size of
 * each heap. The range must hold both winning and losing starts, or drawing never ends.
 */
export type StartRange = { rules: FixedRules; heaps: number; low: number; high: number };

/** What a game is drawn from: a range of starts, or a grade of tiles. */
export type Dealing = StartRange | { grade: Grade };

/** Draws a game's rules and start. Going first and going second are each right half the time. */
export function drawGame(dealing: Dealing, random: Random): Pick<Game, "rules" | "start"> {
  if ("grade" in dealing) return drawDeal(dealing.grade, random);
  return { rules: dealing.rules, start: drawStart(dealing, random) };
}

/** Draws a start from which going first and going second are each right half the time. */
function drawStart({ rules, heaps, low, high }: StartRange, random: Random): Position {
  const losing = random(2) === 0;
  for (;;) {
    const start = Array.from({ length: heaps }, () => between(low, high, random));
    if (isLosing(stateAt(rules, start)) === losing) return start;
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
