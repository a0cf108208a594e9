import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { describePosition, symbolOf } from "@/app/_features/board/words/phrases";
import { Link } from "@/app/_ui/link";
import { heapList } from "@/app/_ui/tags";
import { applyMove, legalMoves } from "@/lib/game/move";
import { PRESETS } from "@/lib/game/presets";
import { isLosing } from "@/lib/game/solver";
import { retryLink } from "@/lib/practice/link";
import type { Puzzle } from "@/lib/progress/decisions";
import type { WallTask } from "@/lib/server/classes/screen";
import type { TournamentReport } from "@/lib/server/classes/tournaments/views";
import { DoneCount } from "../tasks/report";
import { Terms } from "../tasks/terms";
import { titleTask } from "../tasks/words";
import { MatchList } from "../tournaments/match-list";
import { describeRound, titleRound } from "../tournaments/words";
import { Names } from "./joining";
import { Podium, TopTen } from "./scores";

/** This many matches fit the wall in large type. */
const MAX_LARGE_MATCHES: number = 6;

/** A task: what to do, and how many have done it. */
export function TaskPanel({ task, pupils }: { task: WallTask; pupils: number }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <h2 className="text-[2.2em]/tight font-extrabold">{titleTask(t, task)}</h2>
      <div className="grid grid-cols-1 content-around gap-[0.4em] text-[1.05em]">
        <Terms task={task} />
        <p className="text-[1.2em]/tight font-bold">{t("tasks.projector.instructions")}</p>
        <DoneCount done={task.done} pupils={pupils} />
      </div>
    </>
  );
}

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

/** One position for the class to talk about, with its answer kept until it is asked for. */
export function PuzzlePanel({ puzzle: { rules, position } }: { puzzle: Puzzle }): ReactNode {
  const t = useTranslations();
  const moves = legalMoves(rules, position).map((move) => ({
    move,
    to: applyMove(rules, position, move),
  }));
  return (
    <>
      <div>
        <h2 className="text-[1.6em]/tight">{t("classes.projector.position.question")}</h2>
        <RulesLine rules={rules} heaps={position.length} className="text-muted" />
      </div>
      <div className="grid grid-cols-1 content-start justify-items-center gap-[0.5em] overflow-y-auto p-1 text-center">
        <p
          className={`font-extrabold tracking-tighter text-player ${position.length > 1 ? "text-[3.5em]/none" : "text-[7em]/none"}`}
        >
          {describePosition(t, position)}
        </p>
        <details>
          <summary className="py-2 font-bold">{t("classes.projector.position.reveal")}</summary>
          <p className="text-[1.3em]/tight font-extrabold">
            {isLosing(rules, position)
              ? t("classes.projector.position.secondWins")
              : t("classes.projector.position.firstWins")}
          </p>
          <ul className="flex flex-wrap justify-center gap-x-[1.2em]">
            {moves.map(({ move, to }) => (
              <li
                key={`${move.heap} ${move.step}`}
                dir="ltr"
                className={isLosing(rules, to) ? "font-extrabold text-player" : "text-muted"}
              >
                {symbolOf(t, rules, move.step)} → {heapList(describePosition(t, to))}{" "}
                {isLosing(rules, to) && "✓"}
              </li>
            ))}
          </ul>
        </details>
        <Link href={retryLink(rules, position)} className="button text-base">
          {t("classes.projector.position.playLink")}
        </Link>
      </div>
    </>
  );
}
