import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { setTask } from "@/app/_features/classes/tasks/actions";
import { DueField } from "@/app/_features/classes/tasks/due-field";
import { OtherClasses, RulesFields } from "@/app/_features/classes/tasks/form-fields";
import { TitleField } from "@/app/_features/classes/tasks/title-field";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { MAX_WINS } from "@/lib/modes/limits";
import { listClasses } from "@/lib/server/classes/classes";
import { noteLeading } from "@/lib/server/classes/leading";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("tasks.form.tabTitle");

const NUMBER = {
  inputMode: "numeric",
  autoComplete: "off",
  maxLength: 12,
  required: false,
} as const;

/** The form that sets a task. Its default values match the ladder's first level. */
export default async function NewTaskPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/tasks/new");
  await noteLeading(context(), teacher);
  const classes = await listClasses(context(), teacher.playerId);
  const others = classes.filter(({ id, teaches }) => teaches && id !== teacher.classId);
  return (
    <div className="page max-w-xl gap-4">
      <div>
        <BackToClass rights={teacher} />
        <h1>{t("tasks.form.title")}</h1>
      </div>
      <p className="text-muted">{t("tasks.form.intro")}</p>
      <Form
        action={setTask}
        submit={t("tasks.form.submit")}
        buttonClass="button primary large"
        hidden={{ classId: teacher.classId }}
      >
        <RulesFields />
        <div className="grid grid-cols-3 items-end gap-x-2 gap-y-1">
          {/* A grade of tiles has its own range of starts. */}
          <div className="contents in-[form:has([value^=tiles]:checked)]:hidden">
            <Field label={t("tasks.form.smallestStart")} name="low" defaultValue={3} {...NUMBER} />
            <Field label={t("tasks.form.largestStart")} name="high" defaultValue={12} {...NUMBER} />
          </div>
          <Field label={t("tasks.form.winsInARow")} name="wins" defaultValue={3} {...NUMBER} />
          <p className="col-span-full text-sm text-muted">
            {t("tasks.form.limits", { wins: MAX_WINS })}
          </p>
        </div>
        <TitleField />
        <DueField />
        {others.length > 0 && <OtherClasses classes={others} />}
      </Form>
    </div>
  );
}
