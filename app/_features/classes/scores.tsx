import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LeaderboardTabs } from "@/app/_features/scores/leaderboard-tabs";
import { RankingTable, totalsOf, type TotalsKind } from "@/app/_features/scores/ranking-table";
import type { ClassView, ScoreTable } from "@/lib/server/classes/views";
import { useOtherChoices } from "./use-choices";

/** One of the class's own leaderboards. */
export function ClassLeaderboard({ view: { leaderboard } }: { view: ClassView }): ReactNode {
  const t = useTranslations();
  return (
    <section className="grid grid-cols-1 gap-3">
      <h2>{t("classes.leaderboard.title")}</h2>
      <LeaderboardTabs
        page={usePathname()}
        current={leaderboard.name}
        extra={useOtherChoices("board")}
      />
      <Scores {...leaderboard} totals={totalsOf(leaderboard.name)} />
      <p className="text-sm text-muted">{t("classes.leaderboard.note")}</p>
    </section>
  );
}

/** A table of scores. The viewer's own is always among them. */
export function Scores({ rows, own, totals }: ScoreTable & { totals?: TotalsKind }): ReactNode {
  const t = useTranslations();
  if (rows.length === 0) {
    return <p className="card text-center text-muted">{t("classes.leaderboard.empty")}</p>;
  }
  return <RankingTable lines={rows} apart={own} totals={totals} />;
}
