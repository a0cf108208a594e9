import { symbolOf } from "@/app/_features/board/words/phrases";
import type { Translate } from "@/app/_ui/words/words";
import { MARK } from "@/lib/game/rules";
import type { Answer } from "@/lib/sprint/run";

/** Gives how an answer is shown, and its key. */
export function describeAnswer(
  t: Translate,
  answer: Answer,
): Record<"symbol" | "label" | "key", string> {
  switch (answer) {
    case "1":
      return { symbol: symbolOf(t, MARK, 1), label: t("sprint.answers.subtract"), key: "-" };
    case "d":
      return {
        symbol: symbolOf(t, MARK, "divide"),
        label: t("sprint.answers.divide"),
        key: t("board.rules.divisionKey"),
      };
    case "0":
      return { symbol: "⚑", label: t("sprint.answers.lost"), key: "0" };
  }
}
