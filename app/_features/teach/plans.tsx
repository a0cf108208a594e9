import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { firstLosing, Proof } from "@/app/_features/learn/pattern/answers";
import { linkTo } from "@/app/_ui/tags";
import type { PlainKey } from "@/app/_ui/words/words";
import type { Preset } from "@/lib/game/presets";
import { MARK, markT, misere } from "@/lib/game/rules";
import { GRADE_TERMS } from "@/lib/game/tiles/grades";
import { tileRules } from "@/lib/game/tiles/hand";
import { retryLink } from "@/lib/practice/link";

/** A part of a lesson: the minute at which it ends, and what happens. */
export type Step = { until: number; title: PlainKey; text: PlainKey };

/** A 45-minute lesson, and the task that goes with it. */
export type LessonPlan = {
  title: PlainKey;
  aim: PlainKey;
  steps: Step[];
  questions: PlainKey[];
  mistakes: PlainKey[];
  Answers: () => ReactNode;
  task: { preset: Preset; low: number; high: number; wins: number };
};

const FIRST_DEAL: string = retryLink(tileRules([3, "d3"], [4, "d4"]), [9]);

/** The lessons, in order. */
export const LESSONS: LessonPlan[] = [
  {
    title: "teach.lessons.pattern.title",
    aim: "teach.lessons.pattern.aim",
    steps: [
      {
        until: 5,
        title: "teach.lessons.pattern.getIn.title",
        text: "teach.lessons.pattern.getIn.text",
      },
      {
        until: 12,
        title: "teach.lessons.pattern.play.title",
        text: "teach.lessons.pattern.play.text",
      },
      {
        until: 18,
        title: "teach.lessons.pattern.nobodyWants.title",
        text: "teach.lessons.pattern.nobodyWants.text",
      },
      {
        until: 28,
        title: "teach.lessons.pattern.backwards.title",
        text: "teach.lessons.pattern.backwards.text",
      },
      {
        until: 40,
        title: "teach.lessons.pattern.task.title",
        text: "teach.lessons.pattern.task.text",
      },
      {
        until: 45,
        title: "teach.lessons.pattern.guesses.title",
        text: "teach.lessons.pattern.guesses.text",
      },
    ],
    questions: [
      "teach.lessons.pattern.questions.1",
      "teach.lessons.pattern.questions.2",
      "teach.lessons.pattern.questions.3",
    ],
    mistakes: [
      "teach.lessons.pattern.mistakes.1",
      "teach.lessons.pattern.mistakes.2",
      "teach.lessons.pattern.mistakes.3",
    ],
    Answers: PatternAnswers,
    task: { preset: "classic", low: 3, high: 12, wins: 3 },
  },
  {
    title: "teach.lessons.proof.title",
    aim: "teach.lessons.proof.aim",
    steps: [
      {
        until: 5,
        title: "teach.lessons.proof.recall.title",
        text: "teach.lessons.proof.recall.text",
      },
      {
        until: 12,
        title: "teach.lessons.proof.halvings.title",
        text: "teach.lessons.proof.halvings.text",
      },
      {
        until: 20,
        title: "teach.lessons.proof.proof.title",
        text: "teach.lessons.proof.proof.text",
      },
      { until: 27, title: "teach.lessons.proof.task.title", text: "teach.lessons.proof.task.text" },
      {
        until: 42,
        title: "teach.lessons.proof.tournament.title",
        text: "teach.lessons.proof.tournament.text",
      },
      {
        until: 45,
        title: "teach.lessons.proof.podium.title",
        text: "teach.lessons.proof.podium.text",
      },
    ],
    questions: [
      "teach.lessons.proof.questions.1",
      "teach.lessons.proof.questions.2",
      "teach.lessons.proof.questions.3",
    ],
    mistakes: [
      "teach.lessons.proof.mistakes.1",
      "teach.lessons.proof.mistakes.2",
      "teach.lessons.proof.mistakes.3",
    ],
    Answers: ProofAnswers,
    task: { preset: "classic", low: 33, high: 100, wins: 3 },
  },
  {
    title: "teach.lessons.variants.title",
    aim: "teach.lessons.variants.aim",
    steps: [
      {
        until: 5,
        title: "teach.lessons.variants.predict.title",
        text: "teach.lessons.variants.predict.text",
      },
      {
        until: 17,
        title: "teach.lessons.variants.backwards.title",
        text: "teach.lessons.variants.backwards.text",
      },
      {
        until: 27,
        title: "teach.lessons.variants.task.title",
        text: "teach.lessons.variants.task.text",
      },
      {
        until: 38,
        title: "teach.lessons.variants.ownRules.title",
        text: "teach.lessons.variants.ownRules.text",
      },
      {
        until: 45,
        title: "teach.lessons.variants.report.title",
        text: "teach.lessons.variants.report.text",
      },
    ],
    questions: [
      "teach.lessons.variants.questions.1",
      "teach.lessons.variants.questions.2",
      "teach.lessons.variants.questions.3",
    ],
    mistakes: [
      "teach.lessons.variants.mistakes.1",
      "teach.lessons.variants.mistakes.2",
      "teach.lessons.variants.mistakes.3",
    ],
    Answers: VariantsAnswers,
    task: { preset: "thirds", low: 3, high: 30, wins: 3 },
  },
  {
    title: "teach.lessons.tree.title",
    aim: "teach.lessons.tree.aim",
    steps: [
      { until: 6, title: "teach.lessons.tree.meet.title", text: "teach.lessons.tree.meet.text" },
      { until: 16, title: "teach.lessons.tree.tree.title", text: "teach.lessons.tree.tree.text" },
      { until: 28, title: "teach.lessons.tree.pairs.title", text: "teach.lessons.tree.pairs.text" },
      { until: 40, title: "teach.lessons.tree.task.title", text: "teach.lessons.tree.task.text" },
      {
        until: 45,
        title: "teach.lessons.tree.compare.title",
        text: "teach.lessons.tree.compare.text",
      },
    ],
    questions: [
      "teach.lessons.tree.questions.1",
      "teach.lessons.tree.questions.2",
      "teach.lessons.tree.questions.3",
    ],
    mistakes: [
      "teach.lessons.tree.mistakes.1",
      "teach.lessons.tree.mistakes.2",
      "teach.lessons.tree.mistakes.3",
    ],
    Answers: TreeAnswers,
    task: { preset: "tiles2", low: GRADE_TERMS[2].low, high: GRADE_TERMS[2].high, wins: 3 },
  },
];

/** The answers to the first lesson. */
function PatternAnswers(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p>{t("teach.lessons.pattern.losingNumbers", { numbers: firstLosing(t, MARK) })}</p>
      <p>{t("teach.lessons.pattern.answers")}</p>
    </>
  );
}

/** The answers to the second lesson. */
function ProofAnswers(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p>{t("teach.lessons.proof.answers")}</p>
      <Proof />
    </>
  );
}

/** The answers to the third lesson. */
function VariantsAnswers(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p>{t("teach.lessons.variants.thirds", { numbers: firstLosing(t, markT(3)) })}</p>
      <p>{t("teach.lessons.variants.reverse", { numbers: firstLosing(t, misere(MARK)) })}</p>
    </>
  );
}

/** The answers to the fourth lesson, with a link to its first deal. */
function TreeAnswers(): ReactNode {
  const t = useTranslations();
  return <p>{t.rich("teach.lessons.tree.answers", { link: linkTo(FIRST_DEAL) })}</p>;
}
