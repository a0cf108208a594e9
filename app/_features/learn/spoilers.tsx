import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describePosition } from "@/app/_features/board/words/phrases";
import { linkTo } from "@/app/_ui/tags";
import { MARK, markT, misere } from "@/lib/game/rules";
import { grundyValue } from "@/lib/game/solver";
import { markOf } from "@/lib/practice/marking";
import { range } from "@/lib/range";
import { firstLosing, Proof, Spoiler } from "./pattern/answers";

/** Three nudges towards the rule of classic MARK, each stronger than the last. */
export function Clues(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Spoiler isClue title="spoilerTitles.oddOrEven">
        <p>{t("answers.lookAtTheOddNumbers")}</p>
      </Spoiler>
      <Spoiler isClue title="spoilerTitles.doubling">
        <p>{t("answers.doubling")}</p>
      </Spoiler>
      <Spoiler isClue title="spoilerTitles.halvings">
        <p>{t("answers.halveANumberUntil")}</p>
      </Spoiler>
    </>
  );
}

/** The answers, each behind a control that warns of it. */
export function Spoilers(): ReactNode {
  const t = useTranslations();
  const heapValues = range(1, 8).map((size) => grundyValue(MARK, size));
  return (
    <>
      <Spoiler title="spoilerTitles.rule">
        <BinaryTable />
        <p className="text-lg font-bold">{t("answers.aNumberIsLosingExactly")}</p>
        <Proof />
        <Sources />
      </Spoiler>
      <Spoiler title="spoilerTitles.reverse">
        <p>{t("answers.reverse", { numbers: firstLosing(t, misere(MARK)) })}</p>
      </Spoiler>
      <Spoiler title="spoilerTitles.beyond">
        <p>{t("answers.beyond", { numbers: firstLosing(t, markT(3)) })}</p>
      </Spoiler>
      <Spoiler title="spoilerTitles.heaps">
        <p>{t("answers.heapValues", { values: describePosition(t, heapValues) })}</p>
        <p>{t("answers.underOtherRulesAHeaps")}</p>
      </Spoiler>
    </>
  );
}

/** 1 to 32 in binary, with the trailing zeros picked out and the losing numbers flagged. */
function BinaryTable(): ReactNode {
  const t = useTranslations();
  return (
    <ul className="columns-2 gap-3 text-sm sm:columns-4">
      {range(1, 32).map((number) => {
        const binary = number.toString(2);
        const head = binary.slice(0, binary.lastIndexOf("1") + 1);
        const zeros = binary.slice(head.length);
        return (
          <li
            key={number}
            className="grid grid-cols-[1.3rem_3.3rem_1fr] items-baseline gap-1 border-b border-line py-0.5"
          >
            <strong>{number}</strong>{" "}
            <span dir="ltr" className="text-end font-mono">
              {head}
              <mark className="bg-transparent font-bold text-opponent underline">{zeros}</mark>
            </span>{" "}
            <span className="text-xs font-bold text-opponent">
              {markOf(MARK, number) === "losing" && t("answers.losing")}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Who found all this. */
function Sources(): ReactNode {
  const t = useTranslations();
  return (
    <p className="text-sm text-muted">
      {t.rich("answers.sources", {
        cite: (title) => <cite lang="en">{title}</cite>,
        guo: linkTo("https://arxiv.org/abs/1108.1239"),
        sopena: linkTo("https://arxiv.org/abs/1509.04199"),
      })}
    </p>
  );
}
