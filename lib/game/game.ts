import { applyMove, totalOf, type Move, type Position } from "./move";
import type { Rules } from "./rules";

/** One of a game's two sides. `player` is the one from whose point of view it is seen. */
export type Side = "player" | "opponent";

/** How a game ended for the player. */
export type Outcome = "won" | "lost" | "resigned";

/** How a game ended, from neither side's point of view. */
export type Ending = { winner: Side; resigned: boolean };

/**
 * A game's setup and its move log. The position isn't stored: it comes from replaying the log.
 * `first` is null until the player has chosen who starts.
 */
export type Game = { rules: Rules; start: Position; first: Side | null; moves: Move[] };

/** One move of a game, with who made it and the positions around it. */
export type Ply = { side: Side; move: Move; from: Position; to: Position };

const EXCERPT_MOVES: number = 100;

/** Says whose turn it is after so many moves; by default, after all of them. */
export function sideToMove(game: Game, movesMade: number = game.moves.length): Side {
  const offset = game.first === "opponent" ? 1 : 0;
  return (movesMade + offset) % 2 === 0 ? "player" : "opponent";
}

/** Plays the log through from the start. Throws on an illegal move. */
export function replay(game: Game): Ply[] {
  let position = game.start;
  return game.moves.map((move, index) => {
    const from = position;
    position = applyMove(game.rules, from, move);
    return { side: sideToMove(game, index), move, from, to: position };
  });
}

/** Gives the position that the game has reached. */
export function positionOf(game: Game): Position {
  return game.moves.reduce((from, move) => applyMove(game.rules, from, move), game.start);
}

/** Gives the result on the board, or null while a move remains. */
export function outcomeOf(game: Game): "won" | "lost" | null {
  if (totalOf(positionOf(game)) > 0) return null;
  const playerMovedLast = sideToMove(game) === "opponent";
  const lastMoveWins = game.rules.last === "wins";
  return playerMovedLast === lastMoveWins ? "won" : "lost";
}

/** Gives the game with one more move. */
export function withMove<G extends Game>(game: G, move: Move): G {
  return { ...game, moves: [...game.moves, move] };
}

/** Restates the player's outcome as who won, and how. */
export function endingOf(outcome: Outcome): Ending {
  return { winner: outcome === "won" ? "player" : "opponent", resigned: outcome === "resigned" };
}

/** Gives the side that faces this one. */
export function otherSide(side: Side): Side {
  return side === "player" ? "opponent" : "player";
}

/**
 * Gives the last hundred moves before `until` as a game of their own, so that a very long game
 * doesn't make a huge page.
 */
export function excerpt(game: Game, until: number = game.moves.length): Game {
  const from = Math.max(0, until - EXCERPT_MOVES);
  if (from === 0) return { ...game, moves: game.moves.slice(0, until) };
  const start = positionOf({ ...game, moves: game.moves.slice(0, from) });
  return { ...game, start, first: sideToMove(game, from), moves: game.moves.slice(from, until) };
}
