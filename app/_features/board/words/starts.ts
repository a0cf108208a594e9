import type { Translate } from "@/app/_ui/words/words";
import type { StartRange } from "@/lib/game/starts";

/** Describes the range of starting numbers of a task or a ladder level. */
export function describeStarts(t: Translate, { heaps, low, high }: StartRange): string {
  if (heaps === 1) return t("tasks.terms.starts", { low: String(low), high: String(high) });
  return t("tasks.terms.heapStarts", { heaps, low: String(low), high: String(high) });
}
