import { outcomeOf, positionOf, sideToMove, withMove, type Game } from "./game";
import { applyMove, legalMoves, totalOf, type Move, type Position } from "./move";
import { pick, type Random } from "./random";
import type { Rules } from "./rules";
import { winningMoves } from "./solver";

/** A way of choosing a move in a position that has one. */
export type Opponent = (rules: Rules, position: Position, random: Random) => Move;

/** Picks any legal move with equal chance. */
export function coinToss(rules: Rules, position: Position, random: Random): Move {
  return pick(legalMoves(rules, position), random);
}

/** Picks among the winning moves; when there is none, makes the game last. */
export function perfectPlay(rules: Rules, position: Position, random: Random): Move {
  const winning = winningMoves(rules, position);
  return pick(winning.length > 0 ? winning : slowestMoves(rules, position), random);
}

/** Adds the opponent's move, if it is the opponent's turn and the game is still on. */
export function withReply<G extends Game>(game: G, opponent: Opponent, random: Random): G {
  if (sideToMove(game) === "player" || outcomeOf(game)) return game;
  return withMove(game, opponent(game.rules, positionOf(game), random));
}

/** Lists the moves that remove least. */
function slowestMoves(rules: Rules, position: Position): Move[] {
  const moves = legalMoves(rules, position);
  const left = moves.map((move) => totalOf(applyMove(rules, position, move)));
  const most = Math.max(...left);
  return moves.filter((_, index) => left[index] === most);
}
