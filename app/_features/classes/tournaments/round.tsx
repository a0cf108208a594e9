import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { range } from "@/lib/range";
import type { Tournament } from "@/lib/server/classes/tournaments/store";
import type { MatchLine } from "@/lib/server/classes/tournaments/views";
import { MatchList } from "./match-list";
import { ROUND_ID, roundLink } from "./round-link";

/** A class's tournament, one of its rounds, and that round's matches. */
type Props = { classId: number; tournament: Tournament; round: number; matches: MatchLine[] };

/**
 * One round's matches, with links to the other rounds. A full class plays too many matches to show
 * every round on one page.
 */
export function Round({ classId, tournament, round, matches }: Props): ReactNode {
  const t = useTranslations();
  return (
    <section id={ROUND_ID} className="grid grid-cols-1 gap-2">
      <h2>{t("tournaments.record.round", { round })}</h2>
      {tournament.round > 1 && (
        <nav aria-label={t("ui.controls.pagerLabel")} className="flex flex-wrap gap-2">
          {range(1, tournament.round).map((each) => (
            <Link
              key={each}
              href={roundLink(classId, tournament.id, each)}
              scroll={false}
              aria-current={each === round ? "page" : undefined}
              className={each === round ? "button small primary" : "button small"}
            >
              {t("tournaments.record.round", { round: each })}
            </Link>
          ))}
        </nav>
      )}
      <MatchList classId={classId} matches={matches} />
    </section>
  );
}
