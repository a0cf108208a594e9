import { replay } from "../game/game";
import type { Random } from "../game/random";
import { drawDeal } from "../game/tiles/deal";
import type { Practice } from "./link";
import { drawHeap } from "./parse";

/**
 * Takes back a person's last move, and the computer's reply to it. Before any such move, takes back
 * the choice of who starts. Gives null if there is nothing to take back.
 */
export function undo(game: Practice): Practice | null {
  const last = replay(game).findLastIndex(
    ({ side }) => side === "player" || game.rival === "friend",
  );
  if (last >= 0) return { ...game, moves: game.moves.slice(0, last) };
  if (game.chosen && game.first) return { ...game, first: null, moves: [] };
  return null;
}

/**
 * Starts a game over. Random heaps and graded deals are drawn again, and a player who chose who starts is asked
 * again.
 */
export function restart(game: Practice, random: Random): Practice {
  const fresh = { ...game, first: game.chosen ? null : game.first, moves: [] };
  if (game.grade) return { ...fresh, ...drawDeal(game.grade, random) };
  const start = game.start.map((size, heap) =>
    game.drawn.includes(heap) ? drawHeap(game.start.length, random) : size,
  );
  return { ...fresh, start };
}
