import { describeRules } from "@/app/_features/board/words/phrases";
import type { Words } from "@/app/_ui/words/words";
import type { Offer } from "@/lib/duel/duel";
import { PRESETS } from "@/lib/game/presets";

/** States the rules that an invitation offers. */
export function describeOffer(words: Words, offer: Offer): string {
  if (offer === "surprise") return words.t("board.presets.surpriseRules");
  return describeRules(words, PRESETS[offer].rules, PRESETS[offer].heaps);
}
