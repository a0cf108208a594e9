import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { MAX_CLASS_NAME } from "@/lib/classes/limits";
import { isDone } from "@/lib/classes/tasks/effort";
import { itemAt } from "@/lib/lists";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { readTaskReports, withNumbersMissed } from "@/lib/server/classes/tasks/efforts";
import { context } from "@/lib/server/context";
import type { Task } from "@/lib/server/ranked/tasks";
import { changeDueDate, deleteTask, openOrCloseTask, renameTask } from "./actions";
import { DueField } from "./due-field";
import { NameList, WhoNeedsHelp } from "./report";
import { Terms } from "./terms";
import { titleTask } from "./words";

const BUTTON: string = "button small justify-self-start";

/** Every member's progress on the task, grouped by state. */
export async function Standing({
  teacher,
  task,
}: {
  teacher: TeacherRights;
  task: Task;
}): Promise<ReactNode> {
  const t = await getTranslations();
  const ctx = context();
  const reports = await readTaskReports(ctx.db, teacher, [task]);
  const report = await withNumbersMissed(ctx.db, itemAt(reports, 0));
  const { members } = report;
  return (
    <section className="card grid grid-cols-1 gap-4">
      <Terms task={task} isDone={members.every(isDone)} />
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
    </section>
  );
}

/** What a teacher can change about a task. */
export function Settings({ task }: { task: Task }): ReactNode {
  const t = useTranslations();
  const hidden = { classId: task.classId, id: task.id };
  return (
    <section className="card grid grid-cols-1 gap-6 print:hidden">
      <h2>{t("tasks.settings.title")}</h2>
      <Form
        action={renameTask}
        submit={t("tasks.settings.rename")}
        buttonClass={BUTTON}
        hidden={hidden}
      >
        <Field
          key={task.title}
          label={t("tasks.form.titleLabel")}
          name="title"
          defaultValue={task.title ?? ""}
          placeholder={titleTask(t, { ...task, title: null })}
          required={false}
          maxLength={MAX_CLASS_NAME}
          autoComplete="off"
        />
      </Form>
      <Form
        action={changeDueDate}
        submit={t("tasks.settings.changeDueDate")}
        buttonClass={BUTTON}
        hidden={hidden}
      >
        <DueField dueOn={task.dueOn} />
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
