import { itemAt } from "../lists";
import { plyFrom, type FullPly, type Game } from "./game";
import { grundyValue } from "./grundy";
import type { Move } from "./move";
import { isTiles } from "./rules";
import { SIDES, type Side } from "./side";
import { afterMove, legalMoves, stateAt, type State } from "./state";
import { solveTiles } from "./tiles/table";

/** Says whether the side to move loses against perfect play. Misère takes one heap only. */
export function isLosing(state: State): boolean {
  const { rules, position } = state;
  if (isTiles(rules)) return !solveTiles(rules, state, itemAt(position, 0)).wins;
  if (rules.last === "loses" && position.length > 1) {
    throw new RangeError("Misère play is solved for one heap only.");
  }
  // By the Sprague–Grundy theorem, a position is losing when its heaps' values XOR to 0.
  return position.reduce((sum, size) => sum ^ grundyValue(rules, size), 0) === 0;
}

/** Says whether a side can force a win, whoever is to move. */
export function isWinningFor(side: Side, state: State): boolean {
  return isLosing(state) !== (state.side === side);
}

/** Lists who may start a game for the player to win. With uneven hands, that can be both or neither. */
export function winningChoices({ rules, start }: Pick<Game, "rules" | "start">): Side[] {
  return SIDES.filter((first) => isWinningFor("player", stateAt(rules, start, first)));
}

/** Lists the moves that leave the other side in a losing position. */
export function winningMoves(state: State): Move[] {
  return legalMoves(state).filter((move) => isLosing(afterMove(state, move)));
}

/** Gives one winning move and where it leads, or null in a losing position. */
export function bestMove(state: State): FullPly | null {
  const [move] = winningMoves(state);
  return move ? plyFrom(state, move) : null;
}

/**
 * Rates how hard a state is for the side to move, who can win it. With tiles that is its work, and
 * under fixed rules it is 1 if there is a move that goes wrong.
 */
export function difficultyOf(state: State): number {
  const { rules, position } = state;
  if (isTiles(rules)) return solveTiles(rules, state, itemAt(position, 0)).work;
  return winningMoves(state).length < legalMoves(state).length ? 1 : 0;
}
