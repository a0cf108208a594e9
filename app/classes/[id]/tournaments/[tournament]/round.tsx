import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Pager, type PageLink } from "@/app/_ui/pager";
import type { Tournament } from "@/lib/server/classes/tournaments/store";
import type { MatchLine } from "@/lib/server/classes/tournaments/views";
import { MatchList } from "../../tournament/match-list";
import { ROUND_ID, roundLink } from "../../tournament/round-link";

/** A class's tournament, one of its rounds, and that round's matches. */
type Props = { classId: number; tournament: Tournament; round: number; matches: MatchLine[] };

/** One round's matches, and links to the rounds on either side. A full class's are too many for one page. */
export function Round({ classId, tournament, round, matches }: Props): ReactNode {
  const t = useTranslations();

  /** Links to another round, if there is one. */
  function linksTo(other: number): PageLink[] {
    if (other < 1 || other > tournament.round) return [];
    const href = roundLink(classId, tournament.id, other);
    return [{ text: t("history.round", { round: other }), href }];
  }

  return (
    <section id={ROUND_ID} className="grid grid-cols-1 gap-2">
      <h2>{t("history.round", { round })}</h2>
      <MatchList classId={classId} matches={matches} />
      <Pager previous={linksTo(round - 1)} next={linksTo(round + 1)} />
    </section>
  );
}
