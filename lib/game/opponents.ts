import { currentState, outcomeOf, plyFrom, withMove, type FullPly, type Game } from "./game";
import type { Move } from "./move";
import { pick, type Random } from "./random";
import { difficultyOf, winningMoves } from "./solver";
import { afterMove, legalMoves, type State } from "./state";

/** A strategy for choosing a move. The state must have a legal one. */
export type Opponent = (state: State, random: Random) => Move;

/** Picks any legal move with equal chance. */
export function coinToss(state: State, random: Random): Move {
  return pick(legalMoves(state), random);
}

/** Picks a winning move or, if there is none, the defence that is hardest to beat. */
export function perfectPlay(state: State, random: Random): Move {
  const winning = winningMoves(state);
  return pick(winning.length > 0 ? winning : hardestDefences(state), random);
}

/** Adds the opponent's move, if it is the opponent's turn and the game is still on. */
export function withComputerMove<G extends Game>(game: G, opponent: Opponent, random: Random): G {
  const state = currentState(game);
  if (state.side === "player" || outcomeOf(game)) return game;
  return withMove(game, opponent(state, random));
}

/** Plays perfectly for both sides, to the end or for `most` moves. It gives the same line each time. */
export function perfectLine(state: State, most: number): FullPly[] {
  if (most === 0 || legalMoves(state).length === 0) return [];
  const ply = plyFrom(
    state,
    perfectPlay(state, () => 0),
  );
  return [ply, ...perfectLine(ply.after, most - 1)];
}

/** Lists the moves that leave the other side's win as hard as can be. */
function hardestDefences(state: State): Move[] {
  const moves = legalMoves(state);
  const difficulties = moves.map((move) => difficultyOf(afterMove(state, move)));
  const hardest = Math.max(...difficulties);
  return moves.filter((_, index) => difficulties[index] === hardest);
}
