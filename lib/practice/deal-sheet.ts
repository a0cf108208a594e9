import { plyFrom, type FullPly } from "../game/game";
import { seededRandom } from "../game/random";
import { bestMove } from "../game/solver";
import { legalMoves, stateAt } from "../game/state";
import { drawDeal, type Deal } from "../game/tiles/deal";
import { GRADES, type Grade } from "../game/tiles/grades";
import { range } from "../range";

/**
 * A deal and its answer: the winning first move if the player should start, and then each move that the
 * other side can make, with a reply that beats it.
 */
export type SolvedDeal = Deal & {
  opening: FullPly | null;
  replies: Array<[FullPly, FullPly | null]>;
};

/** How many different sheets there are for each grade. */
export const SHEETS: number = 99;

const DEALS_A_SHEET: number = 4;
const COUNTS_A_SHEET: number = 2 ** 16;

/** Deals and solves a numbered sheet. It is the same each time, so that its answer sheet matches. */
export function solveDealSheet(grade: Grade, sheet: number): SolvedDeal[] {
  const random = seededRandom((sheet * GRADES.length + grade) * COUNTS_A_SHEET);
  return range(1, DEALS_A_SHEET).map(() => solve(drawDeal(grade, random)));
}

/** Works out the first moves of a deal's proof. */
function solve({ rules, start }: Deal): SolvedDeal {
  const opening = bestMove(stateAt(rules, start));
  const theirs = opening?.after ?? stateAt(rules, start, "opponent");
  const defences = legalMoves(theirs).map((move) => plyFrom(theirs, move));
  return { rules, start, opening, replies: defences.map((ply) => [ply, bestMove(ply.after)]) };
}
