import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { setTask } from "@/app/_tasks/actions";
import { DueField } from "@/app/_tasks/due-field";
import { Choice, Choices, type Group } from "@/app/_ui/choices";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { numberOption, PRESET_OPTIONS, RULE_GROUPS } from "@/app/_words/rule-groups";
import { MAX_HEAPS } from "@/lib/game/rules";
import { range } from "@/lib/range";
import { MAX_WINS } from "@/lib/ranking/task";
import { listClasses, type OwnClass } from "@/lib/server/classes/classes";
import { noteLeading } from "@/lib/server/classes/leading";
import { context } from "@/lib/server/context";
import { BackToClass } from "../../back-to-class";

export const metadata: Metadata = { title: "Set a task" };

const RULES: Group = {
  legend: "Rules",
  name: "preset",
  options: [...PRESET_OPTIONS, { value: "other", label: "Other rules" }],
};
const HEAPS: Group = {
  legend: "Heaps",
  name: "heaps",
  options: range(1, MAX_HEAPS).map(numberOption),
};
const NUMBER = { inputMode: "numeric", autoComplete: "off", maxLength: 12 } as const;

/** The form that sets a task. Left as it is, it sets the ladder's first level. */
export default async function NewTaskPage(props: ClassProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props, "/tasks/new");
  await noteLeading(context(), teacher);
  const classes = await listClasses(context(), teacher.playerId);
  const others = classes.filter(({ id, teaches }) => teaches && id !== teacher.classId);
  return (
    <div className="page max-w-xl gap-4">
      <div>
        <BackToClass rights={teacher} />
        <h1>Set a task</h1>
      </div>
      <p className="text-muted">
        Pupils play the perfect computer, and choose who goes first. Every game can be won, and luck
        rarely wins several in a row.
      </p>
      <Form
        action={setTask}
        submit="Set task"
        buttonClass="button primary large"
        hidden={{ classId: teacher.classId }}
      >
        <RulesFields />
        <div className="grid grid-cols-3 items-end gap-x-2 gap-y-1">
          <Field label="Smallest start" name="low" defaultValue={3} {...NUMBER} />
          <Field label="Largest start" name="high" defaultValue={12} {...NUMBER} />
          <Field label="Wins in a row" name="wins" defaultValue={3} {...NUMBER} />
          <p className="col-span-full text-sm text-muted">
            Starts can be from 1 to 9,999, and wins in a row from 1 to {MAX_WINS}.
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
  return (
    <div className="group grid grid-cols-1 gap-3">
      <Choices {...RULES} />
      <div className="card hidden flex-wrap gap-x-10 gap-y-3 group-has-[[value=other]:checked]:flex">
        {[...RULE_GROUPS, HEAPS].map((group) => (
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
  return (
    <fieldset className="flex flex-wrap gap-x-5">
      <legend className="font-semibold">Also set it for</legend>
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
