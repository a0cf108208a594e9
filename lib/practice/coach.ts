import { positionOf, replay } from "../game/game";
import { applyMove } from "../game/move";
import { describeMove, describePosition } from "../game/phrases";
import { winningMoves } from "../game/solver";
import type { Practice } from "./link";

/** Names a winning move, or says that there is none. */
export function hintFor(game: Practice): string {
  const position = positionOf(game);
  const [move] = winningMoves(game.rules, position);
  if (!move) return "There is no winning move here: against perfect play, every move loses.";
  const left = describePosition(applyMove(game.rules, position, move));
  return `A winning move: ${describeMove(game.rules, position, move)}, leaving ${left}.`;
}

/** Takes back the last move that a person made, with any reply. Null if there is none. */
export function undo(game: Practice): Practice | null {
  const last = replay(game).findLastIndex(
    ({ side }) => side === "player" || game.rival === "friend",
  );
  return last < 0 ? null : { ...game, moves: game.moves.slice(0, last) };
}
