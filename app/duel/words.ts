import { describeRules } from "@/app/_words/phrases";
import type { Offer } from "@/lib/duel/duel";
import { PRESETS } from "@/lib/game/presets";

/** States the rules that an invitation offers. */
export function describeOffer(offer: Offer): string {
  if (offer === "surprise") return "Each game has new rules, drawn from those of the daily sets.";
  return describeRules(PRESETS[offer].rules, PRESETS[offer].heaps);
}
