import { argumentsOf, describePosition } from "@/app/_features/board/words/phrases";
import type { Translate } from "@/app/_ui/words/words";
import { positionOf, type Game } from "@/lib/game/game";
import { bestMove } from "@/lib/game/solver";

/** Names a winning move, or says that there is none. */
export function hintFor(t: Translate, game: Game): string {
  const best = bestMove(game.rules, positionOf(game));
  if (!game.first) {
    return best ? t("practice.whoeverGoesFirstCanWin") : t("practice.whoeverGoesSecondCanWin");
  }
  if (!best) return t("practice.thereIsNoWinningMove");
  const move = argumentsOf(game.rules, best.from, best.move);
  return t("practice.winningMove", { ...move, left: describePosition(t, best.to) });
}
