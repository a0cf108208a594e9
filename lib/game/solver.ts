import type { Ply } from "./game";
import { afterStep, applyMove, legalMoves, stepsOf, type Move, type Position } from "./move";
import type { Rules } from "./rules";

// The values found so far for each set of rules. There are only 64 sets.
const tables: Map<number, number[]> = new Map();

/** Says whether the side to move loses against perfect play. Misère takes one heap only. */
export function isLosing(rules: Rules, position: Position): boolean {
  if (rules.last === "loses" && position.length > 1) {
    throw new RangeError("Misère play is solved for one heap only.");
  }
  return position.reduce((sum, size) => sum ^ grundyValue(rules, size), 0) === 0;
}

/** Lists the moves that leave the other side in a losing position. */
export function winningMoves(rules: Rules, position: Position): Move[] {
  return legalMoves(rules, position).filter((move) =>
    isLosing(rules, applyMove(rules, position, move)),
  );
}

/** Gives one winning move and where it leads, or null in a losing position. */
export function bestMove(rules: Rules, from: Position): Omit<Ply, "side"> | null {
  const [move] = winningMoves(rules, from);
  return move ? { move, from, to: applyMove(rules, from, move) } : null;
}

/** Gives a heap's Grundy value: the least whole number that none of its successors has. */
export function grundyValue(rules: Rules, size: number): number {
  const values = tableFor(rules);
  for (let next = values.length; next <= size; next++) {
    const successors = stepsOf(rules).flatMap((step) => afterStep(rules, next, step) ?? []);
    values.push(leastMissing(successors.map((left) => values[left])));
  }
  return values[size]!;
}

/** Finds the rules' table. In misère play, facing 0 is a win, so 0 gets the value 1. */
function tableFor(rules: Rules): number[] {
  const amounts = rules.subtract.reduce((bits, amount) => bits | (1 << amount), 0);
  const key = (amounts * 8 + rules.divide) * (rules.last === "wins" ? 1 : -1);
  const values = tables.get(key) ?? [rules.last === "wins" ? 0 : 1];
  tables.set(key, values);
  return values;
}

/** Gives the least whole number that is not among the values. */
function leastMissing(values: readonly (number | undefined)[]): number {
  let candidate = 0;
  while (values.includes(candidate)) candidate++;
  return candidate;
}
