import type { Move, Position } from "./move";
import { isTiles, type Hands, type Rules } from "./rules";
import { otherSide, type Side } from "./side";
import { afterMove, legalMoves, NO_TILES, type State } from "./state";

/** How a game ended for the player. */
export type Outcome = "won" | "lost" | "resigned";

/** How a game ended, from neither side's point of view. */
export type Ending = { winner: Side; resigned: boolean };

/**
 * A game's setup and its move log. The position isn't stored: it comes from replaying the log.
 * `first` is null until the player has chosen who starts. Only an excerpt starts with `used` tiles.
 */
export type Game = {
  rules: Rules;
  start: Position;
  first: Side | null;
  moves: Move[];
  used?: Hands;
};

/** One move of a game, with who made it and the positions around it. */
export type Ply = { side: Side; move: Move; from: Position; to: Position };

/** A ply, with the whole states around it. */
export type FullPly = Ply & { before: State; after: State };

const EXCERPT_MOVES: number = 100;

/** Says whose turn it is after so many moves; by default, after all of them. */
export function sideToMove(game: Game, movesMade: number = game.moves.length): Side {
  const offset = game.first === "opponent" ? 1 : 0;
  return (movesMade + offset) % 2 === 0 ? "player" : "opponent";
}

/** Gives a game's state after so many moves; by default, after all of them. Throws on an illegal one. */
export function currentState(game: Game, movesMade: number = game.moves.length): State {
  const { rules, start, used = NO_TILES } = game;
  const atStart: State = { rules, position: start, side: sideToMove(game, 0), used };
  return game.moves.slice(0, movesMade).reduce(afterMove, atStart);
}

/** Makes a move, and describes it. */
export function plyFrom(before: State, move: Move): FullPly {
  const after = afterMove(before, move);
  return { side: before.side, move, from: before.position, to: after.position, before, after };
}

/** Plays the log through from the start. Throws on an illegal move. */
export function replay(game: Game): FullPly[] {
  let state = currentState(game, 0);
  return game.moves.map((move) => {
    const ply = plyFrom(state, move);
    state = ply.after;
    return ply;
  });
}

/** Gives the position that the game has reached. */
export function positionOf(game: Game): Position {
  return currentState(game).position;
}

/** Gives the result on the board, or null until the side to move has no move. */
export function outcomeOf(game: Game): "won" | "lost" | null {
  const state = currentState(game);
  if (!game.first || legalMoves(state).length > 0) return null;
  const playerMovedLast = state.side === "opponent";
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

/** Gives rules as the other side sees them. */
export function turnRound(rules: Rules): Rules {
  if (!isTiles(rules)) return rules;
  return { ...rules, hands: { player: rules.hands.opponent, opponent: rules.hands.player } };
}

/** Gives a whole game as the other side sees it. */
export function fromOtherSide({ rules, start, first, moves }: Game): Game {
  return { rules: turnRound(rules), start, first: first && otherSide(first), moves };
}

/**
 * Gives the last hundred moves before `until` as a game of their own, so that a very long game
 * doesn't make a huge page.
 */
export function excerpt(game: Game, until: number = game.moves.length): Game {
  const from = Math.max(0, until - EXCERPT_MOVES);
  const moves = game.moves.slice(from, until);
  if (from === 0) return { ...game, moves };
  const { position, side, used } = currentState(game, from);
  return { ...game, start: position, first: side, used, moves };
}
