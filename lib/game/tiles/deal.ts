import { range } from "../../range";
import type { Position } from "../move";
import { pick, sample, type Random } from "../random";
import type { Tile, TileRules } from "../rules";
import { SIDES, type Side } from "../side";
import { difficultyOf, winningChoices, winningMoves } from "../solver";
import { stateAt } from "../state";
import { GRADE_TERMS, type Grade } from "./grades";
import { DIVIDING_TILES, SUBTRACTING_TILES, tileRules } from "./hand";

// The daily sets are drawn here from a seed, so the order of the draws must never change.

/** Two hands and a start. */
export type Deal = { rules: TileRules; start: Position };

// In the scarcest case about one pair of hands in nine has a deal, so this many never all fail.
const MAX_PAIRS: number = 500;

/** Draws a fair deal of a grade, in which going first is right half the time. */
export function drawDeal(grade: Grade, random: Random): Deal {
  // Deals of the two answers are not equally common, so the answer is drawn first.
  const first = pick(SIDES, random);
  const { tiles } = GRADE_TERMS[grade];
  for (let pair = 0; pair < MAX_PAIRS; pair++) {
    const rules = tileRules(drawHand(tiles, random), drawHand(tiles, random));
    const starts = fairStarts(rules, grade, first);
    if (starts.length > 0) return { rules, start: [pick(starts, random)] };
  }
  throw new RangeError(`No deal of grade ${grade} was found.`);
}

/**
 * Lists a grade's starts from which the player wins only if `first` starts, and by only one first
 * move of their own.
 */
export function fairStarts(rules: TileRules, grade: Grade, first: Side): number[] {
  const { low, high, leastWork, mostWork } = GRADE_TERMS[grade];
  return range(low, high).filter((size) => {
    const state = stateAt(rules, [size], first);
    const work = difficultyOf(state);
    if (work < leastWork || work > mostWork) return false;
    if (winningChoices({ rules, start: [size] }).join() !== first) return false;
    return first === "opponent" || winningMoves(state).length === 1;
  });
}

/** Draws a hand that is half subtractions and half divisions. An odd tile may be either. */
function drawHand(size: number, random: Random): Tile[] {
  const subtractions = Math.floor((size + random(2)) / 2);
  return [
    ...sample(SUBTRACTING_TILES, subtractions, random),
    ...sample(DIVIDING_TILES, size - subtractions, random),
  ];
}
