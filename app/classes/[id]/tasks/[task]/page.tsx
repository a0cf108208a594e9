import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { rightsIn, turnAway, type ClassProps } from "@/app/_classes/rights";
import { changeDueDate, deleteTask, openOrCloseTask } from "@/app/_tasks/actions";
import { DueField } from "@/app/_tasks/due-field";
import { TaskCard } from "@/app/_tasks/task-card";
import { Terms } from "@/app/_tasks/terms";
import { titleTask } from "@/app/_tasks/words";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Form } from "@/app/_ui/form";
import { itemAt } from "@/lib/lists";
import { parseId } from "@/lib/query";
import { pulseAddress, pulseOf } from "@/lib/server/classes/pulse";
import type { TeacherRights } from "@/lib/server/classes/rights";
import {
  readOwnTask,
  readTaskReports,
  withNumbersMissed,
} from "@/lib/server/classes/tasks/efforts";
import { findTask } from "@/lib/server/classes/tasks/setting";
import { context } from "@/lib/server/context";
import type { Task } from "@/lib/server/games/tasks";
import { BackToClass } from "../../back-to-class";
import { FollowClass } from "../../follow-class";
import { NameList, WhoNeedsHelp } from "../report";

export const metadata: Metadata = { title: "Task" };

const BUTTON: string = "button small justify-self-start";

/** One task: for a member, the way to play it, and for a teacher, how the class stands and its settings. */
export default async function TaskPage(props: ClassProps): Promise<ReactNode> {
  const id = parseId((await props.params).task) ?? notFound();
  const { teacher, member } = await rightsIn(props);
  const rights = teacher ?? member ?? (await turnAway(props, `/tasks/${id}`));
  const { db } = context();
  const task = (await findTask(db, rights, id)) ?? notFound();
  return (
    <div className="page gap-4">
      <div>
        <BackToClass rights={rights} />
        <h1>{teacher ? titleTask(task) : "Task"}</h1>
      </div>
      {member && <TaskCard task={await readOwnTask(db, member, task)} />}
      {teacher && <Standing teacher={teacher} task={task} />}
      {teacher && <Settings task={task} />}
    </div>
  );
}

/** How every member stands with the task. */
async function Standing({
  teacher,
  task,
}: {
  teacher: TeacherRights;
  task: Task;
}): Promise<ReactNode> {
  const ctx = context();
  const pulse = (await pulseOf(ctx, teacher)) ?? notFound();
  const reports = await readTaskReports(ctx.db, teacher, [task]);
  const report = await withNumbersMissed(ctx.db, itemAt(reports, 0));
  const { members } = report;
  return (
    <section className="card grid grid-cols-1 gap-4">
      <Terms task={task} />
      {!task.open && <p className="font-bold">This task is closed.</p>}
      <WhoNeedsHelp report={report} />
      <NameList
        title="Working on it"
        members={members.filter(({ state }) => state === "working")}
      />
      <NameList title="Done" members={members.filter(({ state }) => state === "done")} />
      <NameList title="Done, late" members={members.filter(({ state }) => state === "late")} />
      <FollowClass address={pulseAddress(ctx, teacher)} pulse={pulse} />
    </section>
  );
}

/** What a teacher can change about a task. */
function Settings({ task }: { task: Task }): ReactNode {
  const hidden = { classId: task.classId, id: task.id };
  return (
    <section className="card grid grid-cols-1 gap-6 print:hidden">
      <h2>Settings</h2>
      <Form action={changeDueDate} submit="Change due date" buttonClass={BUTTON} hidden={hidden}>
        <DueField dueAt={task.dueAt} />
      </Form>
      <Form
        action={openOrCloseTask}
        submit={task.open ? "Close task" : "Open it again"}
        buttonClass={BUTTON}
        hidden={{ ...hidden, open: String(!task.open) }}
      >
        <p>A closed task deals no more games, and keeps its results.</p>
      </Form>
      <Form
        action={deleteTask}
        submit="Delete task"
        buttonClass={`${BUTTON} danger`}
        hidden={hidden}
      >
        <ConfirmField>Delete this task and its results. Pupils keep their games.</ConfirmField>
      </Form>
    </section>
  );
}
