import type { Translate } from "@/app/_ui/words/words";
import type { Dealing } from "@/lib/game/starts";
import { GRADE_TERMS } from "@/lib/game/tiles/grades";

/** Describes the range of starting numbers of a task or a ladder level. */
export function describeStarts(t: Translate, dealing: Dealing): string {
  if ("grade" in dealing) {
    const { tiles, low, high } = GRADE_TERMS[dealing.grade];
    return t("tasks.terms.deals", { grade: dealing.grade, tiles, low, high });
  }
  const { heaps, low, high } = dealing;
  if (heaps === 1) return t("tasks.terms.starts", { low: String(low), high: String(high) });
  return t("tasks.terms.heapStarts", { heaps, low: String(low), high: String(high) });
}
