import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { RunDots } from "@/app/_features/ranked/run-dots";
import { Link } from "@/app/_ui/link";
import { TitledList } from "@/app/_ui/titled-list";
import { TASKS_LISTED } from "@/lib/classes/limits";
import { isDone } from "@/lib/classes/tasks/effort";
import type { OwnTask } from "@/lib/server/classes/tasks/efforts";
import { Heard } from "../banner/heard";
import { Terms } from "./terms";
import { TaskTitle } from "./title";

/** A pupil's task, how far they have got, and "Play". */
export function TaskCard({ task }: { task: OwnTask }): ReactNode {
  const t = useTranslations();
  return (
    <section className="card grid grid-cols-1 gap-3 border-2 border-player">
      <Heard call={`task ${task.id}`} />
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <h2 className="min-w-0 text-2xl font-extrabold">
          <span className="eyebrow block">{t("tasks.card.title")}</span> <TaskTitle task={task} />
        </h2>
        <RunDots run={task.effort.run} needed={task.wins} size="size-6" />
      </div>
      <Terms task={task} isDone={isDone(task.effort)} />
      <NextStep task={task} />
    </section>
  );
}

/** Like {@link OtherTasks} for the newest few, with a link to the rest. */
export function NewestTasks({ tasks }: { tasks: OwnTask[] }): ReactNode {
  const t = useTranslations();
  const firstLeftOut = tasks[TASKS_LISTED];
  return (
    <>
      <OtherTasks tasks={tasks.slice(0, TASKS_LISTED)} />
      {firstLeftOut && (
        <Link
          href={`/classes/${firstLeftOut.classId}/tasks`}
          className="link justify-self-start py-2"
        >
          {t("tasks.card.allLink")}
        </Link>
      )}
    </>
  );
}

/** Lists a pupil's tasks, apart from the one at the top of the page. */
export function OtherTasks({ tasks }: { tasks: OwnTask[] }): ReactNode {
  const t = useTranslations();
  return (
    <TitledList title={t("tasks.card.listTitle")}>
      {tasks.map((task) => (
        <li
          key={task.id}
          className="relative flex flex-wrap items-center justify-between gap-x-3 py-3"
        >
          <div>
            <Link
              href={`/classes/${task.classId}/tasks/${task.id}`}
              className="link text-lg after:absolute after:inset-0"
            >
              <TaskTitle task={task} />
            </Link>
            <div className="text-sm">
              <Terms task={task} isDone={isDone(task.effort)} />
            </div>
          </div>
          {isDone(task.effort) ? (
            <Done task={task} />
          ) : (
            <RunDots run={task.effort.run} needed={task.wins} size="size-4" />
          )}
        </li>
      ))}
    </TitledList>
  );
}

/** "Play", or why there is nothing to play. */
function NextStep({ task }: { task: OwnTask }): ReactNode {
  const t = useTranslations();
  if (isDone(task.effort)) return <Done task={task} />;
  if (!task.open) return <p className="font-semibold">{t("tasks.card.closed")}</p>;
  return (
    <PlayButton request={{ mode: "task", taskId: task.id }} buttonClass="button primary large" />
  );
}

/** Says that a task is done, and whether that was after its due date. */
function Done({ task }: { task: OwnTask }): ReactNode {
  const t = useTranslations();
  return (
    <p className="text-lg font-extrabold text-player">
      <span aria-hidden>✓ </span>
      {task.effort.state === "late" ? t("tasks.card.doneLate") : t("tasks.card.done")}
    </p>
  );
}
