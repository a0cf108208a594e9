import { outcomeOf, type Game, type Outcome } from "../game/game";
import { formatMoves, parseMoves } from "../game/move";
import type { Side } from "../game/side";
import { parseTurn, type TurnRequest } from "../game/turn";

/** The kinds of ranked game. */
export type Mode = "classic" | "ladder" | "daily" | "task";

/**
 * All that scoring needs to know of a game. `stage` is a ladder game's level, a daily game's
 * number in its set, or the id of a game's task.
 */
export type Result = { mode: Mode; stage: number; day: string | null; outcome: Outcome | null };

/** A game that the server keeps and scores. */
export type RankedGame = Game & Result & { id: number };

/** What is decided about a ranked game before anyone moves. */
export type Setup = Omit<RankedGame, "id" | "moves" | "used" | "outcome">;

/** The part of a ranked game that a turn changes, as it is stored and sent. */
export type GameState = { first: Side | null; moves: string; outcome: Outcome | null };

/** Gives the part of a game that turns change. */
export function stateOf({ first, moves, outcome }: RankedGame): GameState {
  return { first, moves: formatMoves(moves), outcome };
}

/** Builds a game from its setup and its state. */
export function withState(game: Setup & { id: number }, state: GameState): RankedGame {
  const moves = parseMoves(state.moves, game.rules);
  if (!moves) throw new SyntaxError(`Game ${game.id} has an unreadable move log.`);
  return { ...game, first: state.first, moves, outcome: state.outcome };
}

/** Counts the games that were won. */
export function countWins(results: readonly Pick<Result, "outcome">[]): number {
  return results.filter(({ outcome }) => outcome === "won").length;
}

/** Says whether the turn that a request asked for has already been played in a game. */
export function includesTurn({ first, moves, outcome }: RankedGame, request: TurnRequest): boolean {
  const turn = parseTurn(request.move);
  if (turn?.kind === "choose") return first === turn.first;
  if (turn?.kind === "resign") return outcome === "resigned";
  const nextMove = moves.slice(request.seen, request.seen + 1);
  return formatMoves(nextMove) === request.move;
}

/** Sets a game's outcome from its final position, unless it already has an outcome. */
export function settle(game: RankedGame): RankedGame {
  return { ...game, outcome: game.outcome ?? outcomeOf(game) };
}
