import { useTranslations, type Messages } from "next-intl";
import type { ReactNode } from "react";
import { describePosition } from "@/app/_features/board/words/phrases";
import { Disclosure } from "@/app/_ui/disclosure";
import type { Translate } from "@/app/_ui/words/words";
import type { FixedRules } from "@/lib/game/rules";
import { isLosing } from "@/lib/game/solver";
import { stateAt } from "@/lib/game/state";
import { range } from "@/lib/range";

// The explanations that /learn and /teach share.

/** How many losing numbers are given as examples, and how far to look for them. */
const EXAMPLE_COUNT: number = 6;
const EXAMPLE_LIMIT: number = 60;

/** A spoiler's content, and the message key of its title, whose `<kind>` tag wraps the warning. */
type SpoilerProps = { title: SpoilerKey; isClue?: boolean; children: ReactNode };

/** The message key of a spoiler's title. */
type SpoilerKey = `learn.spoilerTitles.${keyof Messages["learn"]["spoilerTitles"]}`;

/** Content that stays closed until asked for. A clue is a milder spoiler. */
export function Spoiler({ title, isClue, children }: SpoilerProps): ReactNode {
  const t = useTranslations();
  const summary = t.rich(title, {
    kind: (words) => <span className={isClue ? "text-player" : "text-opponent"}>{words}</span>,
  });
  return <Disclosure summary={summary}>{children}</Disclosure>;
}

/** Stands in for answers that a pupil's teacher has not yet shown. */
export function StillSecret(): ReactNode {
  const t = useTranslations();
  return <p className="card py-4 font-semibold">{t("learn.spoilers.secret")}</p>;
}

/** The proof of the rule for which numbers lose in classic MARK. */
export function Proof(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <p>{t.rich("learn.proof.fromTraps", { em: (word) => <em>{word}</em> })}</p>
      <p>{t("learn.proof.fromOthers")}</p>
      <p>{t("learn.proof.conclusion")}</p>
    </>
  );
}

/** Lists the first few losing numbers of some rules. */
export function firstLosing(t: Translate, rules: FixedRules): string {
  const losing = range(1, EXAMPLE_LIMIT).filter((size) => isLosing(stateAt(rules, [size])));
  return describePosition(t, losing.slice(0, EXAMPLE_COUNT));
}
