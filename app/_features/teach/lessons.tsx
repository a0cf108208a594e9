import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { firstLosing, Proof } from "@/app/_features/learn/pattern/answers";
import type { PlainKey } from "@/app/_ui/words/words";
import type { Preset } from "@/lib/game/presets";
import { MARK, markT, misere } from "@/lib/game/rules";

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

/** The three lessons, in order. */
export const LESSONS: LessonPlan[] = [
  {
    title: "lessons.pattern.title",
    aim: "lessons.pattern.aim",
    steps: [
      { until: 5, title: "lessons.pattern.getIn.title", text: "lessons.pattern.getIn.text" },
      { until: 12, title: "lessons.pattern.play.title", text: "lessons.pattern.play.text" },
      {
        until: 18,
        title: "lessons.pattern.nobodyWants.title",
        text: "lessons.pattern.nobodyWants.text",
      },
      {
        until: 28,
        title: "lessons.pattern.backwards.title",
        text: "lessons.pattern.backwards.text",
      },
      { until: 40, title: "lessons.pattern.task.title", text: "lessons.pattern.task.text" },
      { until: 45, title: "lessons.pattern.guesses.title", text: "lessons.pattern.guesses.text" },
    ],
    questions: [
      "lessons.pattern.questions.1",
      "lessons.pattern.questions.2",
      "lessons.pattern.questions.3",
    ],
    mistakes: [
      "lessons.pattern.mistakes.1",
      "lessons.pattern.mistakes.2",
      "lessons.pattern.mistakes.3",
    ],
    Answers: PatternAnswers,
    task: { preset: "classic", low: 3, high: 12, wins: 3 },
  },
  {
    title: "lessons.proof.title",
    aim: "lessons.proof.aim",
    steps: [
      { until: 5, title: "lessons.proof.recall.title", text: "lessons.proof.recall.text" },
      { until: 12, title: "lessons.proof.halvings.title", text: "lessons.proof.halvings.text" },
      { until: 20, title: "lessons.proof.proof.title", text: "lessons.proof.proof.text" },
      { until: 27, title: "lessons.proof.task.title", text: "lessons.proof.task.text" },
      { until: 42, title: "lessons.proof.tournament.title", text: "lessons.proof.tournament.text" },
      { until: 45, title: "lessons.proof.podium.title", text: "lessons.proof.podium.text" },
    ],
    questions: [
      "lessons.proof.questions.1",
      "lessons.proof.questions.2",
      "lessons.proof.questions.3",
    ],
    mistakes: ["lessons.proof.mistakes.1", "lessons.proof.mistakes.2", "lessons.proof.mistakes.3"],
    Answers: ProofAnswers,
    task: { preset: "classic", low: 33, high: 100, wins: 3 },
  },
  {
    title: "lessons.variants.title",
    aim: "lessons.variants.aim",
    steps: [
      { until: 5, title: "lessons.variants.predict.title", text: "lessons.variants.predict.text" },
      {
        until: 17,
        title: "lessons.variants.backwards.title",
        text: "lessons.variants.backwards.text",
      },
      { until: 27, title: "lessons.variants.task.title", text: "lessons.variants.task.text" },
      {
        until: 38,
        title: "lessons.variants.ownRules.title",
        text: "lessons.variants.ownRules.text",
      },
      { until: 45, title: "lessons.variants.report.title", text: "lessons.variants.report.text" },
    ],
    questions: [
      "lessons.variants.questions.1",
      "lessons.variants.questions.2",
      "lessons.variants.questions.3",
    ],
    mistakes: [
      "lessons.variants.mistakes.1",
      "lessons.variants.mistakes.2",
      "lessons.variants.mistakes.3",
    ],
    Answers: VariantsAnswers,
    task: { preset: "thirds", low: 3, high: 30, wins: 3 },
  },
];

/** The answers to the first lesson. */
function PatternAnswers(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p>{t("lessons.pattern.losingNumbers", { numbers: firstLosing(t, MARK) })}</p>
      <p>{t("lessons.pattern.answers")}</p>
    </>
  );
}

/** The answers to the second lesson. */
function ProofAnswers(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p>{t("lessons.proof.answers")}</p>
      <Proof />
    </>
  );
}

/** The answers to the third lesson. */
function VariantsAnswers(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p>{t("lessons.variants.thirds", { numbers: firstLosing(t, markT(3)) })}</p>
      <p>{t("lessons.variants.reverse", { numbers: firstLosing(t, misere(MARK)) })}</p>
    </>
  );
}
