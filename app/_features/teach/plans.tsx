import { useTranslations, type Messages } from "next-intl";
import type { ReactNode } from "react";
import { firstLosing, Proof } from "@/app/_features/learn/pattern/answers";
import { linkTo } from "@/app/_ui/tags";
import type { PlainKey } from "@/app/_ui/words/words";
import type { Preset } from "@/lib/game/presets";
import { MARK, markT, misere } from "@/lib/game/rules";
import { GRADE_TERMS } from "@/lib/game/tiles/grades";

/** How a lesson is taught: from one projector, or with a device for each pupil. */
export type Way = "none" | "each";

/** What happens in a part of a lesson, and the query of the wall that it opens, if any. */
export type Doing = { title: PlainKey; text: PlainKey; afterwards?: PlainKey; wall?: string };

/** A part of a lesson, and the minute at which it ends. `atFront` replaces it where there are no devices. */
export type Step = Doing & { until: number; atFront?: Doing };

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

/** The lessons' messages. */
type Lessons = Messages["teach"]["lessons"];

/** The key of a lesson's messages. */
type LessonKey = Exclude<keyof Lessons, "atFront">;

/** The key of a step's title and text. */
type DoingKey = {
  [Lesson in keyof Lessons]: {
    [Key in keyof Lessons[Lesson] & string]: Lessons[Lesson][Key] extends { text: string }
      ? `${Lesson}.${Key}`
      : never;
  }[keyof Lessons[Lesson] & string];
}[keyof Lessons];

const FIRST_DEAL: string = "start=9&yours=3d3&theirs=4d4";
const THIRDS: string = "subtract=1&subtract=2&divide=3";

const PREDICTING: Doing = doing("variants.predict", `start=14&opponent=friend&most=30&${THIRDS}`);

/** Makes a step from the key that its title and its text are under. */
function doing(key: DoingKey, wall?: string): Doing {
  return { title: `teach.lessons.${key}.title`, text: `teach.lessons.${key}.text`, wall };
}

/** Lists a lesson's three questions, or its three mistakes. */
function pointsOf(lesson: LessonKey, kind: "questions" | "mistakes"): PlainKey[] {
  return (["1", "2", "3"] as const).map(
    (number) => `teach.lessons.${lesson}.${kind}.${number}` as const,
  );
}

/** Gives a lesson's words. */
function wordsOf(lesson: LessonKey): Pick<LessonPlan, "title" | "aim" | "questions" | "mistakes"> {
  return {
    title: `teach.lessons.${lesson}.title`,
    aim: `teach.lessons.${lesson}.aim`,
    questions: pointsOf(lesson, "questions"),
    mistakes: pointsOf(lesson, "mistakes"),
  };
}

/** The lessons, in order. */
export const LESSONS: LessonPlan[] = [
  {
    ...wordsOf("pattern"),
    steps: [
      {
        until: 5,
        ...doing("pattern.getIn"),
        atFront: doing("atFront.rules", "start=20&opponent=friend&first=you&most=30"),
      },
      { until: 12, ...doing("pattern.play"), atFront: doing("atFront.pairs") },
      { until: 18, ...doing("pattern.nobodyWants", "start=10&opponent=friend&first=you") },
      {
        until: 28,
        ...doing("pattern.backwards", "view=grid"),
        atFront: doing("atFront.backwards", "view=grid"),
      },
      {
        until: 40,
        ...doing("pattern.task"),
        atFront: doing("atFront.challenge", "start=11&most=12"),
      },
      { until: 45, ...doing("pattern.guesses", "view=grid") },
    ],
    Answers: PatternAnswers,
    task: { preset: "classic", low: 3, high: 12, wins: 3 },
  },
  {
    ...wordsOf("proof"),
    steps: [
      { until: 5, ...doing("proof.recall", "view=grid&to=48") },
      { until: 12, ...doing("proof.halvings", "view=grid") },
      {
        until: 20,
        ...doing("proof.proof"),
        afterwards: "teach.lessons.proof.reveal",
        atFront: doing("proof.proof"),
      },
      {
        until: 27,
        ...doing("proof.task"),
        atFront: doing("atFront.challenge", "start=72&most=100"),
      },
      {
        until: 42,
        ...doing("proof.tournament"),
        atFront: doing("atFront.matches", "start=52&opponent=friend&most=100"),
      },
      { until: 45, ...doing("proof.podium"), atFront: doing("atFront.scores") },
    ],
    Answers: ProofAnswers,
    task: { preset: "classic", low: 33, high: 100, wins: 3 },
  },
  {
    ...wordsOf("variants"),
    steps: [
      { until: 5, ...PREDICTING, afterwards: "teach.lessons.variants.hide", atFront: PREDICTING },
      { until: 17, ...doing("variants.backwards", `view=grid&${THIRDS}`) },
      {
        until: 27,
        ...doing("variants.task"),
        atFront: doing("atFront.challenge", `start=18&most=30&${THIRDS}`),
      },
      { until: 38, ...doing("variants.ownRules"), atFront: doing("atFront.ownRules") },
      {
        until: 45,
        ...doing("variants.report"),
        atFront: doing("atFront.report", "start=16&last=loses&most=30"),
      },
    ],
    Answers: VariantsAnswers,
    task: { preset: "thirds", low: 3, high: 30, wins: 3 },
  },
  {
    ...wordsOf("tree"),
    steps: [
      { until: 6, ...doing("tree.meet", `${FIRST_DEAL}&opponent=friend`) },
      { until: 16, ...doing("tree.tree", `${FIRST_DEAL}&opponent=friend&first=you`) },
      { until: 28, ...doing("tree.pairs") },
      { until: 40, ...doing("tree.task"), atFront: doing("atFront.challenge", "grade=2") },
      { until: 45, ...doing("tree.compare") },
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
  return (
    <p>
      {t.rich("teach.lessons.tree.answers", {
        link: linkTo(`/practice?${FIRST_DEAL}&opponent=perfect&first=choose`),
      })}
    </p>
  );
}
