import type { Translate } from "@/app/_ui/words/words";
import type { TaskTerms } from "@/lib/modes/mode";

/** Says what a task asks, as its heading. */
export function titleTask(t: Translate, { wins }: TaskTerms): string {
  return wins === 1 ? t("tasks.terms.winOne") : t("tasks.terms.winSeveral", { wins });
}
