import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { describeStarts } from "@/app/_features/board/words/starts";
import type { Task } from "@/lib/server/ranked/tasks";
import { Due } from "./due";
import { describeGoal } from "./words";

/** A task's goal, its rules, its range of starting numbers and its due date. */
export function Terms({ task, isDone }: { task: Task; isDone?: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <div className="text-muted">
      <p className="font-bold text-ink">{describeGoal(t, task)}</p>
      <RulesLine {...task} />
      <p>
        {describeStarts(t, task)}{" "}
        <Due dueOn={task.dueOn} dueAt={task.dueAt} isDone={isDone || !task.open} />
      </p>
    </div>
  );
}
