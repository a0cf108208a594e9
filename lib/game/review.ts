import {
  otherSide,
  positionOf,
  replay,
  sideToMove,
  type Ending,
  type Game,
  type Ply,
  type Side,
} from "./game";
import type { Position } from "./move";
import type { Rules } from "./rules";
import { isLosing } from "./solver";

/** What a move did: kept a win, threw one away, or was made with the game already lost. */
export type Judgement = "kept" | "threw" | "lost";

/** A move and its judgement. */
export type JudgedPly = Ply & { judgement: Judgement };

/**
 * The one thing to learn from a game. `at` is the position to try again from, and `gift` is the
 * position in which the other side threw its win away. `gave-up` is resigning a won game on their turn.
 */
export type Takeaway = { at: Position } & (
  | { kind: "perfect" | "conceded" | "got-away" | "missed-win" | "gave-up" | "never-winning" }
  | { kind: "took-chance"; gift: Position }
  | { kind: "wrong-choice"; shouldStart: Side }
);

/** A finished game, and the side that chose who started, if either did. */
export type Played = { game: Game; ending: Ending; chooser?: Side };

/** Judges every move of a game against perfect play. */
export function judgeMoves(game: Game): JudgedPly[] {
  return replay(game).map((ply) => ({ ...ply, judgement: judge(game.rules, ply) }));
}

/** Judges one move. */
function judge(rules: Rules, { from, to }: Ply): Judgement {
  if (isLosing(rules, from)) return "lost";
  return isLosing(rules, to) ? "kept" : "threw";
}

/** Finds the most useful thing that one side can learn from a finished game. */
export function takeawayFor(side: Side, { game, ending, chooser }: Played): Takeaway {
  if (ending.winner === side) {
    return ending.resigned ? { kind: "conceded", at: game.start } : lessonOfWin(side, game);
  }
  if (ending.resigned && isWinningFor(side, game)) {
    return { kind: sideToMove(game) === side ? "missed-win" : "gave-up", at: positionOf(game) };
  }
  const slip = lastSlip(side, game);
  if (slip) return { kind: "missed-win", at: slip.from };
  if (chooser !== side) return { kind: "never-winning", at: game.start };
  const shouldStart = isLosing(game.rules, game.start) ? otherSide(side) : side;
  return { kind: "wrong-choice", at: game.start, shouldStart };
}

/** Says whether a side can force a win from where a game stands, whoever is to move. */
function isWinningFor(side: Side, game: Game): boolean {
  if (!game.first) return false;
  const moverWins = !isLosing(game.rules, positionOf(game));
  return moverWins === (sideToMove(game) === side);
}

/** Gives the winner's takeaway, which depends on whether either side threw a win away. */
function lessonOfWin(side: Side, game: Game): Takeaway {
  const gift = lastSlip(otherSide(side), game);
  if (!gift) return { kind: "perfect", at: game.start };
  const slip = lastSlip(side, game);
  if (slip) return { kind: "got-away", at: slip.from };
  return { kind: "took-chance", at: gift.to, gift: gift.from };
}

/** Finds the last move with which a side threw a win away. */
function lastSlip(side: Side, game: Game): Ply | undefined {
  return replay(game).findLast((ply) => ply.side === side && judge(game.rules, ply) === "threw");
}
