import { describeMove, describePosition } from "@/app/_words/phrases";
import { positionOf, type Game } from "@/lib/game/game";
import { bestMove } from "@/lib/game/solver";

/** Names a winning move, or says that there is none. */
export function hintFor(game: Game): string {
  const best = bestMove(game.rules, positionOf(game));
  if (!game.first) return best ? "Whoever goes first can win." : "Whoever goes second can win.";
  if (!best) return "There is no winning move here: against perfect play, every move loses.";
  const move = describeMove(game.rules, best.from, best.move);
  return `A winning move: ${move}, leaving ${describePosition(best.to)}.`;
}
