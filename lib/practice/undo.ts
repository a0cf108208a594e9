import { replay } from "../game/game";
import type { Practice } from "./link";

/** Takes back the last move that a person made, with any reply. Null if there is none. */
export function undo(game: Practice): Practice | null {
  const last = replay(game).findLastIndex(
    ({ side }) => side === "player" || game.rival === "friend",
  );
  return last < 0 ? null : { ...game, moves: game.moves.slice(0, last) };
}
