import { sumOf } from "../lists";
import { isTiles, type FixedRules, type Rules, type Tile } from "./rules";

/** The size of each heap. Classic MARK has one. */
export type Position = number[];

/** What a move does to a heap: a number subtracts, and "divide" divides by the fixed rules' divisor. */
export type Step = Tile | "divide";

/** One step, applied to one heap (counted from 0). */
export type Move = { heap: number; step: Step };

const HEAP_PREFIXES: readonly string[] = ["", "b", "c"];

// Under fixed rules `d3` is two moves, and with tiles it is one.
const FIXED_MOVES: RegExp = /[bc]?[1-4d]/g;
const TILE_MOVES: RegExp = /[1-5]|d[2-5]/g;
const ANY_MOVE: RegExp = /^([bc]?)([1-5]|d[2-5]?)$/;

/** Lists the steps that fixed rules offer, smallest subtraction first. */
export function stepsOf(rules: FixedRules): Step[] {
  return [...rules.subtract, "divide"];
}

/** Says whether a step divides. */
export function isDivision(step: Step): step is Exclude<Step, number> {
  return typeof step === "string";
}

/** Gives the number that a step subtracts or divides by. */
export function amountOf(rules: Rules, step: Step): number {
  if (!isDivision(step)) return step;
  return isTiles(rules) ? Number(step.slice(1)) : rules.divide;
}

/** Gives the size that one of the rules' steps leaves, or null if the heap is too small for it. */
export function afterStep(rules: Rules, size: number, step: Step): number | null {
  if (size === 0) return null;
  if (isDivision(step)) return Math.floor(size / amountOf(rules, step));
  return step <= size ? size - step : null;
}

/** Adds up the heaps. */
export function totalOf(position: Position): number {
  return sumOf(position);
}

/**
 * Writes moves as text. A digit subtracts that much, and `d` divides, by the digit after it if it is
 * a tile. A move on the second or third heap has `b` or `c` in front.
 */
export function formatMoves(moves: readonly Move[]): string {
  return moves
    .map(({ heap, step }) => `${HEAP_PREFIXES[heap]}${step === "divide" ? "d" : step}`)
    .join("");
}

/** Reads one move, under any rules, or gives null for anything else. */
export function parseMove(text: string): Move | null {
  const [, prefix = "", step] = ANY_MOVE.exec(text) ?? [];
  if (!step) return null;
  const heap = HEAP_PREFIXES.indexOf(prefix);
  if (step === "d") return { heap, step: "divide" };
  return { heap, step: step.startsWith("d") ? (step as Tile) : Number(step) };
}

/** Reads what {@link formatMoves} writes for some rules, or gives null for anything else. */
export function parseMoves(text: string, rules: Rules): Move[] | null {
  const pieces = text.match(isTiles(rules) ? TILE_MOVES : FIXED_MOVES) ?? [];
  // The search skips whatever isn't a move, so joining the pieces again shows if it skipped any.
  return pieces.join("") === text ? pieces.flatMap((piece) => parseMove(piece) ?? []) : null;
}

/** Reads a move log that the server wrote. Throws if it is unreadable. */
export function parseStoredMoves(text: string, rules: Rules): Move[] {
  const moves = parseMoves(text, rules);
  if (!moves) throw new SyntaxError("A stored move log is unreadable.");
  return moves;
}
