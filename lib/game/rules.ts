/** What a move may do, and whether making the last one wins or loses. */
export type Rules = { subtract: number[]; divide: number; last: "wins" | "loses" };

/** The amounts that rules may allow subtracting. All rules include 1. */
export const SUBTRACTIONS: readonly number[] = [1, 2, 3, 4];

/** The divisors that rules may use. */
export const DIVISORS: readonly number[] = [2, 3, 4, 5];

/** The most heaps that a game may have. */
export const MAX_HEAPS: number = 3;

/** The greatest size that a heap may start with. */
export const MAX_START: number = 9999;

/** The classic game. */
export const MARK: Rules = markT(2);

/** MARK-t: subtract 1 to t − 1, or divide by t. */
export function markT(t: number): Rules {
  return { subtract: SUBTRACTIONS.slice(0, t - 1), divide: t, last: "wins" };
}

/** The same moves, but whoever reaches 0 loses. */
export function misere(rules: Rules): Rules {
  return { ...rules, last: "loses" };
}
