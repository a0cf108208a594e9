import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { liveIn, requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { Round } from "@/app/_features/classes/tournaments/round";
import { titleRound } from "@/app/_features/classes/tournaments/words";
import { RankingTable } from "@/app/_features/scores/ranking-table";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { RefreshOnNews } from "@/app/_transport/use-live";
import { LocalTime } from "@/app/_ui/local-time";
import { PRESETS } from "@/lib/game/presets";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { resultsTopic } from "@/lib/server/classes/topics";
import { findTournament } from "@/lib/server/classes/tournaments/store";
import { readTournamentReport } from "@/lib/server/classes/tournaments/views";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("ui.activities.tournament");

/**
 * A tournament's results for a teacher: the full ranking, and the matches of the round in
 * `?round=`, by default the latest.
 */
export default async function TournamentResultsPage(
  props: ClassProps & QueryProps,
): Promise<ReactNode> {
  const t = await getTranslations();
  const id = parseId((await props.params).tournament) ?? notFound();
  const teacher = await requireTeacher(props, `/tournaments/${id}`);
  const ctx = context();
  const results = (await liveIn(props, resultsTopic)) ?? notFound();
  const tournament = (await findTournament(ctx, teacher, id)) ?? notFound();
  const query = await readQuery(props);
  const round = Math.min(parseId(query.round) ?? Infinity, tournament.round);
  const { placings, matches } = await readTournamentReport(ctx, teacher, tournament, round);
  return (
    <div className="page max-w-4xl gap-4">
      <div>
        <BackToClass rights={teacher} />
        <h1>{titleRound(t, tournament)}</h1>
        <p className="font-semibold">
          <LocalTime moment={tournament.startedAt} />
        </p>
        <RulesLine {...PRESETS[tournament.preset]} className="text-muted" />
      </div>
      {placings.length === 0 ? (
        <p className="card text-center text-muted">{t("tournaments.record.empty")}</p>
      ) : (
        <RankingTable lines={placings.map((placing) => ({ ...placing, isOwn: false }))} />
      )}
      {round > 0 && (
        <Round classId={teacher.classId} tournament={tournament} round={round} matches={matches} />
      )}
      {tournament.open && <RefreshOnNews sent={results} />}
    </div>
  );
}
