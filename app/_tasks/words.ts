import type { Translate } from "@/app/_words/words";
import type { TaskTerms } from "@/lib/ranking/mode";

/** Says what a task asks, as its heading. */
export function titleTask(t: Translate, { wins }: TaskTerms): string {
  return wins === 1 ? t("tasks.winOne") : t("tasks.winSeveral", { wins });
}

/** Says where a task's games start. */
export function describeStarts(t: Translate, { heaps, low, high }: TaskTerms): string {
  if (heaps === 1) return t("tasks.starts", { low: String(low), high: String(high) });
  return t("tasks.heapStarts", { heaps, low: String(low), high: String(high) });
}
