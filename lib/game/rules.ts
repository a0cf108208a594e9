import type { Side } from "./side";

/** Rules that offer both sides the same steps at every turn, and say whether the last move wins. */
export type FixedRules = { subtract: number[]; divide: number; last: "wins" | "loses" };

/** A tile subtracts its number or, written as `d3`, divides. */
export type Tile = number | `d${number}`;

/** Some tiles for each side. */
export type Hands = Record<Side, Tile[]>;

/** Rules that give each side a hand. A tile that is played stays used until its whole hand is. */
export type TileRules = { hands: Hands; last: "wins" };

/** What a move may do. */
export type Rules = FixedRules | TileRules;

/** The amounts that fixed rules may allow subtracting. They all include 1. */
export const SUBTRACTIONS: readonly number[] = [1, 2, 3, 4];

/** The divisors that rules may use. */
export const DIVISORS: readonly number[] = [2, 3, 4, 5];

/** The most heaps that a game may have. */
export const MAX_HEAPS: number = 3;

/** The greatest size that a heap may start with. */
export const MAX_START: number = 9999;

/** The classic game. */
export const MARK: FixedRules = markT(2);

/** MARK-t: subtract 1 to t − 1, or divide by t. */
export function markT(t: number): FixedRules {
  return { subtract: SUBTRACTIONS.slice(0, t - 1), divide: t, last: "wins" };
}

/** The same moves, but whoever reaches 0 loses. */
export function misere(rules: FixedRules): FixedRules {
  return { ...rules, last: "loses" };
}

/** Says whether rules are played with tiles. */
export function isTiles(rules: Rules): rules is TileRules {
  return "hands" in rules;
}
