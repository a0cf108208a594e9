import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describeVariant } from "@/app/_features/board/words/phrases";
import { describeStarts } from "@/app/_features/board/words/starts";
import { setTask } from "@/app/_features/classes/tasks/actions";
import { describeGoal, titleTask } from "@/app/_features/classes/tasks/words";
import { Spoiler, StillSecret } from "@/app/_features/learn/pattern/answers";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Select } from "@/app/_ui/select";
import { useWords, type PlainKey } from "@/app/_ui/words/words";
import { PRESETS } from "@/lib/game/presets";
import type { OwnClass } from "@/lib/server/classes/classes";
import { WALL_PATH } from "@/lib/wall/link";
import type { LessonPlan, Step, Way } from "./plans";
import { sheetLink } from "./worksheet-form";

/** A lesson, its number from 1, how it is taught, the viewer's classes, and whether to keep its answers from them. */
type Props = {
  plan: LessonPlan;
  number: number;
  way: Way;
  classes: OwnClass[];
  isRuleSecret: boolean;
};

/** One lesson: its aim, its timings, what to ask and expect, its answers and its task. */
export function PlanCard({ plan, number, way, classes, isRuleSecret }: Props): ReactNode {
  const t = useTranslations();
  const steps = plan.steps.map((step) =>
    way === "none" && step.atFront ? { ...step.atFront, until: step.until } : step,
  );
  // A teacher of one class gets its projector, which has the join code in a corner.
  const [onlyClass, another] = classes;
  const wallPath =
    way === "each" && onlyClass && !another ? `/classes/${onlyClass.id}/screen` : WALL_PATH;
  const backToLesson = way === "none" ? `&lesson=${number}` : "";
  return (
    <section
      id={`lesson-${number}`}
      tabIndex={-1}
      className="grid scroll-mt-4 grid-cols-1 gap-4 border-t border-line pt-6 outline-none print:break-before-page"
    >
      <h2 className="text-3xl font-extrabold">
        <span className="eyebrow block">{t("teach.plan.number", { number })}</span> {t(plan.title)}
      </h2>
      <p className="text-lg">{t(plan.aim)}</p>
      <Link
        href={sheetLink(PRESETS[plan.task.preset], false)}
        className="button justify-self-start print:hidden"
      >
        {t("teach.plan.worksheetLink")}
      </Link>
      {isRuleSecret ? (
        <StillSecret />
      ) : (
        <>
          <Timings steps={steps} wallLink={(state) => `${wallPath}?${state}${backToLesson}`} />
          <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
            <Points title={t("teach.plan.questions")} points={plan.questions} />
            <Points title={t("teach.plan.mistakes")} points={plan.mistakes} />
          </div>
          <Spoiler title="learn.spoilerTitles.answers">
            <plan.Answers />
          </Spoiler>
        </>
      )}
      {way === "each" && <LessonTask task={plan.task} classes={classes} />}
    </section>
  );
}

/** The parts of a lesson, each with its minutes. */
function Timings({
  steps,
  wallLink,
}: {
  steps: Step[];
  wallLink: (state: string) => string;
}): ReactNode {
  const t = useTranslations();
  return (
    <ol aria-label={t("teach.plan.timings")} className="card divide-y divide-line py-1">
      {steps.map(({ until, title, text, afterwards, wall }, index) => (
        <li
          key={until}
          className="grid grid-cols-1 gap-x-4 py-3 sm:grid-cols-[6.5rem_minmax(0,1fr)]"
        >
          <p className="font-bold text-player tabular-nums">
            {t("teach.plan.minutes", { from: steps[index - 1]?.until ?? 0, until })}
          </p>
          <div>
            <p className="font-bold">{t(title)}</p>
            <p className="text-muted">
              {t(text)} {afterwards && t(afterwards)}
            </p>
            {wall && (
              <Link
                href={wallLink(wall)}
                className="button small mt-2 border-player text-player print:hidden"
              >
                {wall.includes("view=grid") ? t("teach.plan.openGrid") : t("teach.plan.openBoard")}
              </Link>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}

/** A short list under a heading. */
function Points({ title, points }: { title: string; points: PlainKey[] }): ReactNode {
  const t = useTranslations();
  return (
    <div>
      <h3 className="font-bold">{title}</h3>
      <ul className="list-disc space-y-1 ps-5 text-muted">
        {points.map((point) => (
          <li key={point}>{t(point)}</li>
        ))}
      </ul>
    </div>
  );
}

/** The lesson's task with the button that sets it. */
function LessonTask({
  task,
  classes,
}: {
  task: LessonPlan["task"];
  classes: OwnClass[];
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const terms = { ...PRESETS[task.preset], ...task };
  const options = classes.map(({ id, name }) => ({ value: String(id), label: name }));
  return (
    <div className="card grid grid-cols-1 gap-3 border-2 border-player">
      <div>
        <h3 className="text-xl font-bold">{titleTask(t, terms)}</h3>
        <p className="text-muted">
          {describeGoal(t, terms)}. {describeVariant(words, terms)} {describeStarts(t, terms)}
        </p>
      </div>
      <div className="flex flex-wrap items-start gap-3 print:hidden">
        {classes.length > 0 ? (
          <Form
            action={setTask}
            submit={t("teach.plan.setTask")}
            hidden={task}
            className="flex min-w-0 flex-wrap items-center gap-3"
          >
            <Select legend={t("teach.plan.class")} name="classId" options={options} />
          </Form>
        ) : (
          <Link href="/classes" className="button primary">
            {t("teach.plan.createClassLink")}
          </Link>
        )}
      </div>
    </div>
  );
}
