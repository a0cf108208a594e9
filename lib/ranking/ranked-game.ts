import type { Game, Outcome, Side } from "../game/game";
import { formatMoves, parseMoves } from "../game/move";

/** The kinds of ranked game. */
export type Mode = "classic" | "ladder" | "daily";

/** All that scoring needs to know of a game. `stage` is a ladder level or a daily game's number. */
export type Result = { mode: Mode; stage: number; day: string | null; outcome: Outcome | null };

/** A game that the server keeps and scores. */
export type RankedGame = Game & Result & { id: number };

/** What is decided about a ranked game before anyone moves. */
export type Setup = Omit<RankedGame, "id" | "moves" | "outcome">;

/** The part of a ranked game that a turn changes, as it is stored and sent. */
export type Progress = { first: Side | null; moves: string; outcome: Outcome | null };

/** Takes a game's progress out of it. */
export function progressOf({ first, moves, outcome }: RankedGame): Progress {
  return { first, moves: formatMoves(moves), outcome };
}

/** Puts progress back into a game. */
export function withProgress(game: Setup & { id: number }, progress: Progress): RankedGame {
  const moves = parseMoves(progress.moves);
  if (!moves) throw new SyntaxError(`Game ${game.id} has an unreadable move log.`);
  return { ...game, first: progress.first, moves, outcome: progress.outcome };
}

/** Counts the games that were won. */
export function countWins(results: readonly Result[]): number {
  return results.filter(({ outcome }) => outcome === "won").length;
}
