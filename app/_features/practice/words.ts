import { argumentsOf, describePosition } from "@/app/_features/board/words/phrases";
import type { Translate } from "@/app/_ui/words/words";
import { currentState, type Game } from "@/lib/game/game";
import { bestMove, winningChoices } from "@/lib/game/solver";

/** Names a winning move, or says that there is none. */
export function hintFor(t: Translate, game: Game): string {
  if (!game.first) return hintOnChoice(t, game);
  const best = bestMove(currentState(game));
  if (!best) return t("practice.hints.noWinningMove");
  const move = argumentsOf(game.rules, best.from, best.move);
  return t("practice.hints.winningMove", { ...move, left: describePosition(t, best.to) });
}

/** Says who should go first. With uneven hands it may make no difference. */
function hintOnChoice(t: Translate, game: Game): string {
  const [choice, another] = winningChoices(game);
  if (!choice) return t("practice.hints.neitherWins");
  if (another) return t("practice.hints.eitherWins");
  return choice === "player" ? t("practice.hints.firstWins") : t("practice.hints.secondWins");
}
