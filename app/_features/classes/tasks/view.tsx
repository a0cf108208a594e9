import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { isDone, taskToDo } from "@/lib/classes/tasks/effort";
import type { TaskData, WallTask } from "@/lib/server/classes/tasks/activity";
import type { TaskReport } from "@/lib/server/classes/tasks/efforts";
import type { ActivityView } from "../activity-view";
import { DoneCount, WhoNeedsHelp } from "./report";
import { NewestTasks, TaskCard } from "./task-card";
import { Terms } from "./terms";
import { titleTask } from "./words";

/** How tasks appear on a class's live pages. */
export const TASK_VIEW: ActivityView<TaskData> = {
  onWall: (task, { pupils }) => ({
    name: String(task.id),
    at: Date.parse(task.setAt),
    panel: <TaskPanel task={task} pupils={pupils} />,
  }),
  onDesk: (reports, classId, t) => ({
    isRunning: reports.length > 0,
    cards: reports.map((report) => <TaskNow key={`task-${report.id}`} report={report} />),
    starter: (
      <Link href={`/classes/${classId}/tasks/new`} className="button">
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
      <h2 className="text-[2.2em]/tight font-extrabold">{titleTask(t, task)}</h2>
      <div className="grid grid-cols-1 content-around gap-[0.4em] text-[1.05em]">
        <Terms task={task} isDone={task.done >= pupils} />
        <p className="text-[1.2em]/tight font-bold">{t("tasks.projector.instructions")}</p>
        <DoneCount done={task.done} pupils={pupils} />
      </div>
    </>
  );
}

/** The teacher's card of the class's progress on one open task. */
function TaskNow({ report }: { report: TaskReport }): ReactNode {
  const t = useTranslations();
  return (
    <section className="card grid grid-cols-1 content-start gap-3">
      <h2>
        <span className="eyebrow block">{t("ui.activities.task")}</span> {titleTask(t, report)}
      </h2>
      <Terms task={report} isDone={report.members.every(isDone)} />
      <WhoNeedsHelp report={report} />
      <Link
        href={`/classes/${report.classId}/tasks/${report.id}`}
        className="link justify-self-start py-2 text-sm"
      >
        {t("classes.leading.taskLink")}
      </Link>
    </section>
  );
}
