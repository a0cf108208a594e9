import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describePosition, describeRules } from "@/app/_features/board/words/phrases";
import { strong } from "@/app/_ui/tags";
import { useWords, type Translate } from "@/app/_ui/words/words";
import type { FixedRules } from "@/lib/game/rules";
import { LAST_BOX, solveWorksheet, type Box } from "@/lib/practice/worksheet";
import { range } from "@/lib/range";

const TRACK_LENGTH: number = 24;

/** The worksheet for some rules, blank or with the solver's answers. */
export function Sheet({
  rules,
  withAnswers,
}: {
  rules: FixedRules;
  withAnswers: boolean;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const { boxes, losing, nextLosing, challenge } = solveWorksheet(rules);
  const questions = [
    {
      ask: t("teach.worksheet.questions.list", { last: LAST_BOX }),
      answer: describePosition(t, losing),
    },
    {
      ask: t("teach.worksheet.questions.predict"),
      answer: describePosition(t, nextLosing),
    },
    {
      ask: t("teach.worksheet.questions.choose", { start: challenge.number }),
      answer: adviseOn(t, challenge),
    },
  ];
  return (
    <article className="worksheet">
      <SheetHeading title={t("teach.worksheet.heading")} withAnswers={withAnswers} />
      <p className="font-bold">{describeRules(words, rules, 1)}</p>
      <p>{t("teach.worksheet.play")}</p>
      <p aria-hidden className="play-track">
        {range(1, TRACK_LENGTH).map((place) => (
          <span key={place} />
        ))}
      </p>
      <p>
        {t(`learn.method.zero.${rules.last}`)} {t("learn.method.direction")}{" "}
        {t.rich("teach.worksheet.instructions", { strong })}
      </p>
      <ol className="worksheet-boxes">
        {boxes.map((box) => (
          <NumberBox key={box.number} box={box} filled={withAnswers} />
        ))}
      </ol>
      <ol className="list-decimal ps-5">
        {questions.map(({ ask, answer }) => (
          <li key={ask} className="pb-1">
            {ask}
            <p className="flex min-h-9 items-end border-b border-black font-bold">
              {withAnswers && answer}
            </p>
          </li>
        ))}
      </ol>
    </article>
  );
}

/** A sheet's title, and a line for the pupil's name. */
export function SheetHeading({
  title,
  withAnswers,
}: {
  title: string;
  withAnswers: boolean;
}): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex flex-wrap items-end justify-between gap-3">
      <h2 className="text-2xl font-extrabold">
        {withAnswers ? t("teach.worksheet.answersHeading") : title}
      </h2>
      {!withAnswers && (
        <p className="w-52 max-w-full border-b border-black">{t("teach.worksheet.name")}</p>
      )}
    </div>
  );
}

/** One number's box. Box 1 is always filled in, as an example. */
function NumberBox({
  box: { number, leadsTo, mark, trap },
  filled,
}: {
  box: Box;
  filled: boolean;
}): ReactNode {
  const t = useTranslations();
  const isShown = filled || number === 1;
  const eitherLetter = `${t("learn.grid.letters.winning")} / ${t("learn.grid.letters.losing")}`;
  return (
    <li>
      <p className="flex items-baseline justify-between">
        <strong className="text-xl">{number}</strong>{" "}
        <span className={isShown ? "font-extrabold" : ""}>
          {isShown ? t(`learn.grid.letters.${mark}`) : eitherLetter}
        </span>
      </p>
      <p className="flex flex-wrap gap-x-2.5 text-sm">
        <span className="rtl:-scale-x-100">→</span>{" "}
        {isShown &&
          leadsTo.map((next) => (
            <span
              key={next}
              className={next === trap ? "rounded-full border border-black px-1 font-bold" : ""}
            >
              {next}{" "}
            </span>
          ))}
      </p>
    </li>
  );
}

/** Says who should start from a number, and why. */
function adviseOn(t: Translate, { trap }: Box): string {
  if (trap === undefined) return t("teach.worksheet.answers.second");
  return t("teach.worksheet.answers.first", { trap });
}
