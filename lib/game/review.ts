import { currentState, replay, type Ending, type FullPly, type Game } from "./game";
import type { Position } from "./move";
import { otherSide, type Side } from "./side";
import { isLosing, isWinningFor, winningChoices } from "./solver";

/** What a move did: kept a win, threw one away, or was made with the game already lost. */
export type Judgement = "kept" | "threw" | "lost";

/** A move and its judgement. */
export type JudgedPly = FullPly & { judgement: Judgement };

/**
 * The one thing to learn from a game. `made` counts the moves before the point to try again from, and
 * `gift` is the position in which the other side threw its win away. `gave-up` is resigning a won game
 * on their turn.
 */
export type Takeaway = { made: number } & (
  | { kind: "perfect" | "conceded" | "got-away" | "missed-win" | "gave-up" | "never-winning" }
  | { kind: "took-chance"; gift: Position }
  | { kind: "wrong-choice"; shouldStart: Side }
);

/** A finished game, and the side that chose who started, if either did. */
export type Played = { game: Game; ending: Ending; chooser?: Side };

/** Judges every move of a game against perfect play. */
export function judgeMoves(game: Game): JudgedPly[] {
  return replay(game).map((ply) => ({ ...ply, judgement: judge(ply) }));
}

/** Judges one move. */
export function judge({ before, after }: FullPly): Judgement {
  if (isLosing(before)) return "lost";
  return isLosing(after) ? "kept" : "threw";
}

/** Gives the index of the last move that threw a win away, or null if none did. */
export function turningPointOf(game: Game): number | null {
  const index = lastSlip(game);
  return index < 0 ? null : index;
}

/** Finds the most useful thing that one side can learn from a finished game. */
export function takeawayFor(side: Side, { game, ending, chooser }: Played): Takeaway {
  if (ending.winner === side) {
    return ending.resigned ? { kind: "conceded", made: 0 } : lessonOfWin(side, game);
  }
  const atEnd = currentState(game);
  if (ending.resigned && game.first && isWinningFor(side, atEnd)) {
    return { kind: atEnd.side === side ? "missed-win" : "gave-up", made: game.moves.length };
  }
  const slip = lastSlip(game, side);
  if (slip >= 0) return { kind: "missed-win", made: slip };
  const [playersChoice, another] = winningChoices(game);
  const choiceDecides = playersChoice !== undefined && another === undefined;
  if (chooser !== side || !choiceDecides) return { kind: "never-winning", made: 0 };
  const shouldStart = side === "player" ? playersChoice : otherSide(playersChoice);
  return { kind: "wrong-choice", made: 0, shouldStart };
}

/** Gives the winner's takeaway, which depends on whether either side threw a win away. */
function lessonOfWin(side: Side, game: Game): Takeaway {
  const gift = lastSlip(game, otherSide(side));
  if (gift < 0) return { kind: "perfect", made: 0 };
  const slip = lastSlip(game, side);
  if (slip >= 0) return { kind: "got-away", made: slip };
  return { kind: "took-chance", made: gift + 1, gift: currentState(game, gift).position };
}

/** Gives the index of the last move that threw a win away, or −1 if none did. With `side`, only its moves count. */
function lastSlip(game: Game, side?: Side): number {
  return replay(game).findLastIndex(
    (ply) => (!side || ply.side === side) && judge(ply) === "threw",
  );
}
