import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { isDone, taskToDo } from "@/lib/classes/tasks/effort";
import type { TaskData, WallTask } from "@/lib/server/classes/tasks/activity";
import type { TaskReport } from "@/lib/server/classes/tasks/efforts";
import type { ActivityView } from "../activity-view";
import { Due } from "./due";
import { DoneCount, WhoNeedsHelp } from "./report";
import { NewestTasks, TaskCard } from "./task-card";
import { Terms } from "./terms";
import { TaskTitle } from "./title";

/** How tasks appear on a class's live pages. */
export const TASK_VIEW: ActivityView<TaskData> = {
  onWall: (task, { pupils }) => ({
    name: String(task.id),
    at: Date.parse(task.setAt),
    panel: <TaskPanel task={task} pupils={pupils} />,
  }),
  onDesk: (reports, classId, t) => ({
    card: reports[0] && <TaskNow report={reports[0]} others={reports.slice(1)} />,
    starter: (
      <Link href={`/classes/${classId}/tasks/new`} className="button px-4">
        {t("classes.leading.setTask")}
      </Link>
    ),
  }),
  forMember: ({ own }) => {
    const tasks = own ?? [];
    const next = taskToDo(tasks);
    return {
      lead: next && <TaskCard key={next.id} task={next} />,
      more: (isLeading) => (
        <NewestTasks tasks={tasks.filter((task) => !isLeading || task !== next)} />
      ),
    };
  },
};

/** A task: what to do, and how many have done it. */
function TaskPanel({ task, pupils }: { task: WallTask; pupils: number }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <h2 className="text-[2.2em]/tight font-extrabold">
        <TaskTitle task={task} />
      </h2>
      <div className="grid grid-cols-1 content-around gap-[0.4em] text-[1.05em]">
        <Terms task={task} isDone={task.done >= pupils} />
        <p className="text-[1.2em]/tight font-bold">{t("tasks.projector.instructions")}</p>
        <DoneCount done={task.done} pupils={pupils} />
      </div>
    </>
  );
}

/** The teacher's card of the class's progress on the newest open task, with links to the next newest. */
function TaskNow({ report, others }: { report: TaskReport; others: TaskReport[] }): ReactNode {
  const t = useTranslations();
  const tasks = `/classes/${report.classId}/tasks`;
  return (
    <section className="card grid-cols-1 border-2 border-opponent">
      <h2>
        <span className="eyebrow block">{t("ui.activities.task")}</span> <TaskTitle task={report} />
      </h2>
      <Due dueOn={report.dueOn} dueAt={report.dueAt} isDone={report.members.every(isDone)} />
      <WhoNeedsHelp report={report} />
      <Link href={`${tasks}/${report.id}`} className="button primary px-4">
        {t("classes.leading.taskLink")}
      </Link>
      {others.map((other) => (
        <Link
          key={other.id}
          href={`${tasks}/${other.id}`}
          className="link justify-self-start py-1 text-sm"
        >
          <TaskTitle task={other} /> ·{" "}
          {t("tasks.report.doneCount", {
            done: other.members.filter(isDone).length,
            pupils: other.members.length,
          })}
        </Link>
      ))}
    </section>
  );
}
