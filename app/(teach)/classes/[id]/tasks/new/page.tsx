import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { numberOption, presetOptions, ruleGroups } from "@/app/_features/board/words/rule-groups";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { setTask } from "@/app/_features/classes/tasks/actions";
import { DueField } from "@/app/_features/classes/tasks/due-field";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Choice, Choices, type Group } from "@/app/_ui/choices";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { MAX_HEAPS } from "@/lib/game/rules";
import { MAX_WINS } from "@/lib/modes/limits";
import { range } from "@/lib/range";
import { listClasses, type OwnClass } from "@/lib/server/classes/classes";
import { noteLeading } from "@/lib/server/classes/leading";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("tasks.form.tabTitle");

const NUMBER = { inputMode: "numeric", autoComplete: "off", maxLength: 12 } as const;

/** The form that sets a task. Left as it is, it sets the ladder's first level. */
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
          <Field label={t("tasks.form.smallestStart")} name="low" defaultValue={3} {...NUMBER} />
          <Field label={t("tasks.form.largestStart")} name="high" defaultValue={12} {...NUMBER} />
          <Field label={t("tasks.form.winsInARow")} name="wins" defaultValue={3} {...NUMBER} />
          <p className="col-span-full text-sm text-muted">
            {t("tasks.form.limits", { wins: MAX_WINS })}
          </p>
        </div>
        <DueField />
        {others.length > 0 && <OtherClasses classes={others} />}
      </Form>
    </div>
  );
}

/** The presets and, once "Other rules" is chosen, the choices that practice has. */
function RulesFields(): ReactNode {
  const t = useTranslations();
  const presets = [...presetOptions(t), { value: "other", label: t("tasks.form.otherRules") }];
  const heaps: Group = {
    legend: t("tasks.form.heaps"),
    name: "heaps",
    options: range(1, MAX_HEAPS).map(numberOption),
  };
  return (
    <div className="group grid grid-cols-1 gap-3">
      <Choices legend={t("ui.labels.rules")} name="preset" options={presets} />
      <div className="card hidden flex-wrap gap-x-10 gap-y-3 group-has-[[value=other]:checked]:flex">
        {[...ruleGroups(t), heaps].map((group) => (
          <Choices
            key={group.name}
            {...group}
            name={group.several ? `${group.name}[]` : group.name}
          />
        ))}
      </div>
    </div>
  );
}

/** A box for each of the teacher's other classes. */
function OtherClasses({ classes }: { classes: OwnClass[] }): ReactNode {
  const t = useTranslations();
  return (
    <fieldset className="flex flex-wrap gap-x-5">
      <legend className="font-semibold">{t("tasks.form.otherClasses")}</legend>
      {classes.map(({ id, name }) => (
        <Choice key={id} name="also[]" value={id}>
          <bdi translate="no" className="wrap-anywhere">
            {name}
          </bdi>
        </Choice>
      ))}
    </fieldset>
  );
}
