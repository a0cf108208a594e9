import type { Offer } from "@/lib/duel/duel";

/** What each preset, and a duel's surprise, is called. */
export const PRESET_LABELS: Record<Offer, string> = {
  classic: "Classic MARK",
  reverse: "Reverse (misère)",
  thirds: "Thirds (MARK-3)",
  quarters: "Quarters (MARK-4)",
  heaps: "Several heaps",
  surprise: "Surprise",
};
