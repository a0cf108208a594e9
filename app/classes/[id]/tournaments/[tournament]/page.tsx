import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_board/rules-line";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { titled, type PageMetadata } from "@/app/_frame/metadata";
import { withMessages } from "@/app/_language/with-messages";
import { RankingTable } from "@/app/_standings/ranking-table";
import { LocalTime } from "@/app/_ui/local-time";
import { PRESETS } from "@/lib/game/presets";
import { parseId } from "@/lib/query";
import { range } from "@/lib/range";
import { pulseAddress, pulseOf } from "@/lib/server/classes/pulse";
import { findTournament } from "@/lib/server/classes/tournaments/store";
import { readTournamentReport } from "@/lib/server/classes/tournaments/views";
import { context } from "@/lib/server/context";
import { BackToClass } from "../../back-to-class";
import { FollowClass } from "../../follow-class";
import { MatchList } from "../../tournament/match-list";
import { titleRound } from "../../tournament/words";

export const generateMetadata: PageMetadata = titled("common.tournament");

export default withMessages(TournamentResultsPage, ["polling"]);

/** One tournament in full, for a teacher: every place, and every round's matches. */
async function TournamentResultsPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const id = parseId((await props.params).tournament) ?? notFound();
  const teacher = await requireTeacher(props, `/tournaments/${id}`);
  const ctx = context();
  const pulse = (await pulseOf(ctx, teacher)) ?? notFound();
  const tournament = (await findTournament(ctx, teacher, id)) ?? notFound();
  const { placings, matches } = await readTournamentReport(ctx.db, teacher, tournament, "all");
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
        <p className="card text-center text-muted">{t("history.nobodyHasPressedReady")}</p>
      ) : (
        <RankingTable lines={placings.map((placing) => ({ ...placing, isOwn: false }))} />
      )}
      {range(1, tournament.round)
        .toReversed()
        .map((round) => (
          <section key={round} className="grid grid-cols-1 gap-2">
            <h2>{t("history.round", { round })}</h2>
            <MatchList
              classId={teacher.classId}
              matches={matches.filter((match) => match.round === round)}
            />
          </section>
        ))}
      {tournament.open && <FollowClass address={pulseAddress(ctx, teacher)} pulse={pulse} />}
    </div>
  );
}
