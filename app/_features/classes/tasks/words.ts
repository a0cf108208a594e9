import { namePreset } from "@/app/_features/board/words/rule-groups";
import type { Translate } from "@/app/_ui/words/words";
import { presetOf } from "@/lib/game/presets";
import type { Dealing } from "@/lib/game/starts";

/** Gives a task's title: the teacher's own, or else one made from its rules in the reader's language. */
export function titleTask(t: Translate, task: Dealing & { title?: string | null }): string {
  if (task.title) return task.title;
  const preset = presetOf(task);
  const rules = preset ? namePreset(t, preset) : t("tasks.terms.otherRules");
  if ("grade" in task) return rules;
  return t("tasks.terms.title", { rules, low: String(task.low), high: String(task.high) });
}

/** Says how many games a task asks a pupil to win. */
export function describeGoal(t: Translate, { wins }: { wins: number }): string {
  return wins === 1 ? t("tasks.terms.winOne") : t("tasks.terms.winSeveral", { wins });
}
