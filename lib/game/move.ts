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
  return position.reduce((sum, size) => sum + size, 0);
}

/** Writes moves as text: a digit subtracts, `d` divides, and `b` or `c` first names heap 2 or 3. */
export function formatMoves(moves: readonly Move[]): string {
  return moves
    .map(({ heap, step }) => `${HEAP_PREFIXES[heap]}${step === "divide" ? "d" : step}`)
    .join("");
}

/** Reads what {@link formatMoves} writes, or gives null for anything else. */
export function parseMoves(text: string): Move[] | null {
  const moves = Array.from(text.matchAll(/([bc]?)([1-4d])/g), ([, prefix = "", step]): Move => {
    return { heap: HEAP_PREFIXES.indexOf(prefix), step: step === "d" ? "divide" : Number(step) };
  });
  return formatMoves(moves) === text ? moves : null;
}
