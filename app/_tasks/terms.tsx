import type { ReactNode } from "react";
import { RulesLine } from "@/app/_board/rules-line";
import { LocalTime } from "@/app/_ui/local-time";
import type { Task } from "@/lib/server/games/tasks";
import { describeStarts } from "./words";

/** A task's rules, its starts and its due date. */
export function Terms({ task }: { task: Task }): ReactNode {
  return (
    <div className="text-muted">
      <RulesLine rules={task.rules} heaps={task.heaps} />
      <p>
        {describeStarts(task)}{" "}
        {task.dueAt && (
          <strong className="text-ink">
            It is due on <LocalTime moment={task.dueAt} />.
          </strong>
        )}
      </p>
    </div>
  );
}
