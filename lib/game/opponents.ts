import { outcomeOf, positionOf, sideToMove, withMove, type Game } from "./game";
import { applyMove, legalMoves, type Move, type Position } from "./move";
import { pick, type Random } from "./random";
import type { Rules } from "./rules";
import { winningMoves } from "./solver";

/** A strategy for choosing a move. The position must have a legal one. */
export type Opponent = (rules: Rules, position: Position, random: Random) => Move;

/** Picks any legal move with equal chance. */
export function coinToss(rules: Rules, position: Position, random: Random): Move {
  return pick(legalMoves(rules, position), random);
}

/** Picks a winning move or, if there is none, one after which the other side can go wrong. */
export function perfectPlay(rules: Rules, position: Position, random: Random): Move {
  const winning = winningMoves(rules, position);
  const candidates = winning.length > 0 ? winning : testingMoves(rules, position);
  return pick(candidates, random);
}

/** Adds the opponent's move, if it is the opponent's turn and the game is still on. */
export function withComputerMove<G extends Game>(game: G, opponent: Opponent, random: Random): G {
  if (sideToMove(game) === "player" || outcomeOf(game)) return game;
  const reply = opponent(game.rules, positionOf(game), random);
  return withMove(game, reply);
}

/**
 * Lists the moves after which the other side can still go wrong. If there is no such move, lists
 * every legal one.
 */
function testingMoves(rules: Rules, position: Position): Move[] {
  const moves = legalMoves(rules, position);
  const testing = moves.filter((move) => {
    const left = applyMove(rules, position, move);
    return winningMoves(rules, left).length < legalMoves(rules, left).length;
  });
  return testing.length > 0 ? testing : moves;
}
