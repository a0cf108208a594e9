import { listAlternatives } from "@/app/_features/board/words/phrases";
import type { Words } from "@/app/_ui/words/words";
import type { FixedRules } from "@/lib/game/rules";
import { successorsOf, trapFrom } from "@/lib/practice/marking";

/** Explains why a number is winning or losing, from the numbers that it leads to. */
export function explainMark(words: Words, rules: FixedRules, number: number): string {
  const { t } = words;
  const trap = trapFrom(rules, number);
  if (trap !== undefined) return t("learn.explorer.reasons.winning", { number, trap });
  const next = successorsOf(rules, number);
  const values = { number, list: listAlternatives(words, next) };
  if (next.length === 1) return t("learn.explorer.reasons.losingOneMove", values);
  if (next.length === 2) return t("learn.explorer.reasons.losingTwoMoves", values);
  return t("learn.explorer.reasons.losingManyMoves", values);
}
