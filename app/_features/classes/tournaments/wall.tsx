import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { PRESETS } from "@/lib/game/presets";
import type { TournamentReport } from "@/lib/server/classes/tournaments/views";
import { Names } from "../projector/joining";
import { Podium, TopTen } from "../projector/scores";
import { MatchList } from "./match-list";
import { describeRound, titleRound } from "./words";

/** This many matches fit the projector in large type. */
const MAX_LARGE_MATCHES: number = 6;

/** A tournament: who is ready for it, then the top ten, and at last its podium. */
export function TournamentPanel({ tournament }: { tournament: TournamentReport }): ReactNode {
  const t = useTranslations();
  const { open, round, placings, preset, ready } = tournament;
  if (!open) {
    return (
      <>
        <h2 className="text-[1.6em]">{titleRound(t, tournament)}</h2>
        <Podium scores={placings} inPoints />
      </>
    );
  }
  if (round > 0) {
    return (
      <>
        <h2 className="text-[1.6em]">{t("classes.projector.leaderboard.title")}</h2>
        <TopTen scores={placings} />
      </>
    );
  }
  return (
    <>
      <div>
        <h2 className="text-[1.6em]">{titleRound(t, tournament)}</h2>
        <RulesLine {...PRESETS[preset]} className="text-muted" />
        <p className="text-[1.4em]/tight font-bold">
          {t("tournaments.projector.joinInstructions")}
        </p>
      </div>
      <div className="grid min-h-0 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-[0.4em]">
        <Names title={describeRound(t, tournament)} names={ready} />
      </div>
    </>
  );
}

/** Who plays whom in the latest round, and how many have finished. */
export function Pairings({
  classId,
  tournament,
}: {
  classId: number;
  tournament: TournamentReport;
}): ReactNode {
  const t = useTranslations();
  return (
    <section className="grid min-h-0 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-[0.4em]">
      <div>
        <div className="flex flex-wrap items-baseline justify-between gap-x-[1em]">
          <h1 className="text-[1.6em]">
            {tournament.open ? titleRound(t, tournament) : t("tournaments.projector.finalRound")}
          </h1>
          <p role="status" className="text-[1.1em] font-bold text-player">
            {describeRound(t, tournament)}
          </p>
        </div>
        {tournament.open && (
          <p className="text-[0.9em] text-muted">{t("tournaments.projector.roundInstructions")}</p>
        )}
      </div>
      <div
        role="region"
        aria-label={t("tournaments.projector.matches")}
        tabIndex={0}
        className={`relative overflow-y-auto ${tournament.matches.length <= MAX_LARGE_MATCHES ? "md:text-[1.35em]" : "text-[0.9em]"}`}
      >
        <MatchList classId={classId} matches={tournament.matches} onScreen />
      </div>
    </section>
  );
}
