import { sumOf } from "../lists";
import type { Rules } from "./rules";

/** The size of each heap. Classic MARK has one. */
export type Position = number[];

/** What a move does to a heap: subtract this much, or divide. */
export type Step = number | "divide";

/** One step, applied to one heap (counted from 0). */
export type Move = { heap: number; step: Step };

const HEAP_PREFIXES: readonly string[] = ["", "b", "c"];

/** Lists the steps that the rules offer, smallest subtraction first. */
export function stepsOf(rules: Rules): Step[] {
  return [...rules.subtract, "divide"];
}

/** Gives the size that a step leaves, or null where it can't be taken. */
export function afterStep(rules: Rules, size: number, step: Step): number | null {
  if (size === 0) return null;
  if (step === "divide") return Math.floor(size / rules.divide);
  return rules.subtract.includes(step) && step <= size ? size - step : null;
}

/** Says whether the rules allow a move in a position. */
export function isLegal(rules: Rules, position: Position, { heap, step }: Move): boolean {
  return afterStep(rules, position[heap] ?? 0, step) !== null;
}

/** Gives the position after a move, which must be legal. */
export function applyMove(rules: Rules, position: Position, { heap, step }: Move): Position {
  const left = afterStep(rules, position[heap] ?? 0, step);
  if (left === null) throw new RangeError(`Illegal move at ${position.join(", ")}.`);
  return position.map((size, index) => (index === heap ? left : size));
}

/** Lists every legal move. Two of them may lead to the same position. */
export function legalMoves(rules: Rules, position: Position): Move[] {
  return position
    .flatMap((_, heap) => stepsOf(rules).map((step) => ({ heap, step })))
    .filter((move) => isLegal(rules, position, move));
}

/** Adds up the heaps. The game is over at 0. */
export function totalOf(position: Position): number {
  return sumOf(position);
}

/**
 * Writes moves as text. A digit subtracts that much and `d` divides. A move on the second or third
 * heap has `b` or `c` in front.
 */
export function formatMoves(moves: readonly Move[]): string {
  return moves
    .map(({ heap, step }) => `${HEAP_PREFIXES[heap]}${step === "divide" ? "d" : step}`)
    .join("");
}

/** Reads what {@link formatMoves} writes, or gives null for anything else. */
export function parseMoves(text: string): Move[] | null {
  const moves: Move[] = [];
  for (const [, prefix = "", step] of text.matchAll(/([bc]?)([1-4d])/g)) {
    const heap = HEAP_PREFIXES.indexOf(prefix);
    moves.push({ heap, step: step === "d" ? "divide" : Number(step) });
  }
  // The search skips whatever isn't a move, so writing the moves out again shows if it skipped any.
  return formatMoves(moves) === text ? moves : null;
}

/** Reads a move log that the server wrote. Throws if it is unreadable. */
export function parseStoredMoves(text: string): Move[] {
  const moves = parseMoves(text);
  if (!moves) throw new SyntaxError("A stored move log is unreadable.");
  return moves;
}
