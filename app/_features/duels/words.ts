import { describeVariant } from "@/app/_features/board/words/phrases";
import { namePreset } from "@/app/_features/board/words/rule-groups";
import type { Translate, Words } from "@/app/_ui/words/words";
import type { Offer } from "@/lib/duel/duel";
import { PRESETS } from "@/lib/game/presets";

/** Names what an invitation offers. */
export function nameOffer(t: Translate, offer: Offer): string {
  return offer === "surprise" ? t("board.presets.surprise") : namePreset(t, offer);
}

/** States the rules that an invitation offers. */
export function describeOffer(words: Words, offer: Offer): string {
  if (offer === "surprise") return words.t("board.presets.surpriseRules");
  return describeVariant(words, PRESETS[offer]);
}
