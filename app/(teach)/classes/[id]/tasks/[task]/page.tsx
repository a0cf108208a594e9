import { notFound } from "next/navigation";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { FollowClass } from "@/app/_features/classes/follow-class";
import { rightsIn, turnAway, type ClassProps } from "@/app/_features/classes/rights";
import { changeDueDate, deleteTask, openOrCloseTask } from "@/app/_features/classes/tasks/actions";
import { DueField } from "@/app/_features/classes/tasks/due-field";
import { NameList, WhoNeedsHelp } from "@/app/_features/classes/tasks/report";
import { TaskCard } from "@/app/_features/classes/tasks/task-card";
import { Terms } from "@/app/_features/classes/tasks/terms";
import { titleTask } from "@/app/_features/classes/tasks/words";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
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
import type { Task } from "@/lib/server/ranked/tasks";

export const generateMetadata: PageMetadata = titled("ui.activities.task");

const BUTTON: string = "button small justify-self-start";

/** One task: for a member, the way to play it, and for a teacher, how the class stands and its settings. */
export default async function TaskPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const id = parseId((await props.params).task) ?? notFound();
  const { teacher, member } = await rightsIn(props);
  const rights = teacher ?? member ?? (await turnAway(props, `/tasks/${id}`));
  const { db } = context();
  const task = (await findTask(db, rights, id)) ?? notFound();
  return (
    <div className="page gap-4">
      <div>
        <BackToClass rights={rights} />
        <h1>{teacher ? titleTask(t, task) : t("ui.activities.task")}</h1>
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
  const t = await getTranslations();
  const ctx = context();
  const pulse = (await pulseOf(ctx, teacher)) ?? notFound();
  const reports = await readTaskReports(ctx.db, teacher, [task]);
  const report = await withNumbersMissed(ctx.db, itemAt(reports, 0));
  const { members } = report;
  return (
    <section className="card grid grid-cols-1 gap-4">
      <Terms task={task} />
      {!task.open && <p className="font-bold">{t("tasks.page.closed")}</p>}
      <WhoNeedsHelp report={report} />
      <NameList
        title={t("tasks.page.groups.working")}
        members={members.filter(({ state }) => state === "working")}
      />
      <NameList
        title={t("tasks.page.groups.done")}
        members={members.filter(({ state }) => state === "done")}
      />
      <NameList
        title={t("tasks.page.groups.late")}
        members={members.filter(({ state }) => state === "late")}
      />
      <FollowClass address={pulseAddress(ctx, teacher)} pulse={pulse} />
    </section>
  );
}

/** What a teacher can change about a task. */
function Settings({ task }: { task: Task }): ReactNode {
  const t = useTranslations();
  const hidden = { classId: task.classId, id: task.id };
  return (
    <section className="card grid grid-cols-1 gap-6 print:hidden">
      <h2>{t("tasks.settings.title")}</h2>
      <Form
        action={changeDueDate}
        submit={t("tasks.settings.changeDueDate")}
        buttonClass={BUTTON}
        hidden={hidden}
      >
        <DueField dueAt={task.dueAt} />
      </Form>
      <Form
        action={openOrCloseTask}
        submit={task.open ? t("tasks.settings.close") : t("tasks.settings.reopen")}
        buttonClass={BUTTON}
        hidden={{ ...hidden, open: String(!task.open) }}
      >
        <p>{t("tasks.settings.closeHelp")}</p>
      </Form>
      <Form
        action={deleteTask}
        submit={t("tasks.settings.delete")}
        buttonClass={`${BUTTON} danger`}
        hidden={hidden}
      >
        <ConfirmField>{t("tasks.settings.confirmDelete")}</ConfirmField>
      </Form>
    </section>
  );
}
