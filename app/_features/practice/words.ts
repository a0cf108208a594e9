import { argumentsOf, describePosition } from "@/app/_features/board/words/phrases";
import type { Translate } from "@/app/_ui/words/words";
import { positionOf, type Game } from "@/lib/game/game";
import { bestMove } from "@/lib/game/solver";

/** Names a winning move, or says that there is none. */
export function hintFor(t: Translate, game: Game): string {
  const best = bestMove(game.rules, positionOf(game));
  if (!game.first) {
    return best ? t("practice.hints.firstWins") : t("practice.hints.secondWins");
  }
  if (!best) return t("practice.hints.noWinningMove");
  const move = argumentsOf(game.rules, best.from, best.move);
  return t("practice.hints.winningMove", { ...move, left: describePosition(t, best.to) });
}
