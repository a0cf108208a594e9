import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import { Pager, type PageLink } from "@/app/_ui/pager";
import { useWords, type Translate } from "@/app/_ui/words/words";
import type { UncountedRun } from "@/lib/server/classes/contest/results";
import type { ClassView } from "@/lib/server/classes/views";
import { Scores } from "../scores";
import { useOtherChoices } from "../use-choices";
import { caveatOn } from "./words";

/** The latest contest's scores, or those of the one that the link asks for. */
export function ContestScores({ view: { contest } }: { view: ClassView }): ReactNode {
  const words = useWords();
  const { t } = words;
  const page = usePathname();
  const others = useOtherChoices("contest");
  if (!contest) return null;
  const { number, open } = contest;
  const caveat = caveatOn(words, contest);
  return (
    <section id="contests" className="grid grid-cols-1 gap-3">
      <h2>
        {t("contest.scores.name", { number })}{" "}
        <span className="text-base font-normal text-muted">
          {open ? t("contest.scores.open") : <LocalTime moment={contest.startedAt} />}
        </span>
      </h2>
      {contest.noLives && <p className="text-sm text-muted">{t("contest.scores.noLives")}</p>}
      {caveat && <p className="font-semibold">{caveat}</p>}
      <Scores {...contest} totals="answers" />
      <Uncounted runs={contest.uncounted} />
      <Pager
        label={t("contest.scores.title")}
        previous={number > 1 ? [linkToContest(t, page, number - 1, others)] : []}
        next={contest.isLatest ? [] : [linkToContest(t, page, number + 1, others)]}
      />
    </section>
  );
}

/** Links to the scores of one of a class's contests, counted from 1. */
function linkToContest(t: Translate, page: string, number: number, others: string): PageLink {
  return {
    text: t("contest.scores.name", { number }),
    href: `${page}?contest=${number}${others}#contests`,
  };
}

/** The runs that came in but don't count, each with its score and the reason. */
function Uncounted({ runs }: { runs: UncountedRun[] }): ReactNode {
  const t = useTranslations();
  if (runs.length === 0) return null;
  return (
    <section className="card py-3">
      <h3 className="font-bold">{t("contest.scores.uncountedTitle")}</h3>
      <ul className="divide-y divide-line">
        {runs.map(({ name, score, ruling }) => (
          <li key={name} className="flex flex-wrap items-baseline gap-x-3 py-2">
            <strong className="min-w-0 grow font-semibold">
              <Name>{name}</Name>
            </strong>{" "}
            <span className="text-sm text-danger">{t(`contest.scores.uncounted.${ruling}`)}</span>{" "}
            <span className="font-extrabold tabular-nums">{score}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
