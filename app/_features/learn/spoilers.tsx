import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describePosition } from "@/app/_features/board/words/phrases";
import { linkTo } from "@/app/_ui/tags";
import { grundyValue } from "@/lib/game/grundy";
import { MARK, markT, misere } from "@/lib/game/rules";
import { markOf } from "@/lib/practice/marking";
import { range } from "@/lib/range";
import { firstLosing, Proof, Spoiler } from "./pattern/answers";

/** Three nudges towards the rule of classic MARK, each stronger than the last. */
export function Clues(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Spoiler isClue title="learn.spoilerTitles.oddOrEven">
        <p>{t("learn.spoilers.oddOrEven")}</p>
      </Spoiler>
      <Spoiler isClue title="learn.spoilerTitles.doubling">
        <p>{t("learn.spoilers.doubling")}</p>
      </Spoiler>
      <Spoiler isClue title="learn.spoilerTitles.halvings">
        <p>{t("learn.spoilers.halvings")}</p>
      </Spoiler>
    </>
  );
}

/** The answers, each collapsed under a spoiler warning. */
export function Spoilers(): ReactNode {
  const t = useTranslations();
  const heapValues = range(1, 8).map((size) => grundyValue(MARK, size));
  return (
    <>
      <Spoiler title="learn.spoilerTitles.rule">
        <BinaryTable />
        <p className="text-lg font-bold">{t("learn.spoilers.rule")}</p>
        <Proof />
        <Sources />
      </Spoiler>
      <Spoiler title="learn.spoilerTitles.reverse">
        <p>{t("learn.spoilers.reverse", { numbers: firstLosing(t, misere(MARK)) })}</p>
      </Spoiler>
      <Spoiler title="learn.spoilerTitles.beyond">
        <p>{t("learn.spoilers.beyond", { numbers: firstLosing(t, markT(3)) })}</p>
      </Spoiler>
      <Spoiler title="learn.spoilerTitles.heaps">
        <p>{t("learn.spoilers.heapValues", { values: describePosition(t, heapValues) })}</p>
        <p>{t("learn.spoilers.otherHeapValues")}</p>
      </Spoiler>
    </>
  );
}

/** 1 to 32 in binary, with the trailing zeros picked out and the losing numbers flagged. */
function BinaryTable(): ReactNode {
  const t = useTranslations();
  return (
    <ul className="columns-[10rem] gap-3 text-sm">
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
              {markOf(MARK, number) === "losing" && t("learn.spoilers.losingLabel")}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Credits the papers that these results come from. */
function Sources(): ReactNode {
  const t = useTranslations();
  return (
    <p className="text-sm text-muted">
      {t.rich("learn.spoilers.sources", {
        cite: (title) => <cite lang="en">{title}</cite>,
        guo: linkTo("https://arxiv.org/abs/1108.1239"),
        sopena: linkTo("https://arxiv.org/abs/1509.04199"),
      })}
    </p>
  );
}
