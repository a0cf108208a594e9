import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { describeStarts } from "@/app/_features/board/words/starts";
import { momentTag } from "@/app/_ui/tags";
import type { Task } from "@/lib/server/ranked/tasks";

/** A task's rules, its range of starting numbers and its due date. */
export function Terms({ task }: { task: Task }): ReactNode {
  const t = useTranslations();
  return (
    <div className="text-muted">
      <RulesLine rules={task.rules} heaps={task.heaps} />
      <p>
        {describeStarts(t, task)}{" "}
        {task.dueAt && (
          <strong className="text-ink">
            {t.rich("tasks.terms.dueOn", { date: momentTag(task.dueAt) })}
          </strong>
        )}
      </p>
    </div>
  );
}
