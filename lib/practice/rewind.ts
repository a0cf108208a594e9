import { replay } from "../game/game";
import type { Random } from "../game/random";
import type { Practice } from "./link";
import { drawHeap } from "./parse";

/** Takes back a person's last move, with any reply, or else their choice. Null if there is none. */
export function undo(game: Practice): Practice | null {
  const last = replay(game).findLastIndex(
    ({ side }) => side === "player" || game.rival === "friend",
  );
  if (last >= 0) return { ...game, moves: game.moves.slice(0, last) };
  return game.chosen && game.first ? { ...game, first: null, moves: [] } : null;
}

/** Starts a game over, drawing again whatever was drawn, and asking again whatever was chosen. */
export function restart(game: Practice, random: Random): Practice {
  const start = game.start.map((size, heap) =>
    game.drawn.includes(heap) ? drawHeap(game.start.length, random) : size,
  );
  return { ...game, start, first: game.chosen ? null : game.first, moves: [] };
}
