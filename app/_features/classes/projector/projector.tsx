"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LeaderboardTabs } from "@/app/_features/scores/leaderboard-tabs";
import { LanguageMenu } from "@/app/_shell/language/menu";
import { projectorPace } from "@/app/_transport/paces";
import { useWakeLock } from "@/app/_ui/browser/use-wake-lock";
import { Link } from "@/app/_ui/link";
import type { Puzzle } from "@/lib/progress/decisions";
import type { Leaderboard } from "@/lib/scores/leaderboards";
import type { Screen } from "@/lib/server/classes/screen";
import { ContestButton } from "../contest/contest-button";
import { PollNotice } from "../poll-notice";
import { JoiningButton, type JoinPage } from "../teaching";
import { RoundButtons } from "../tournaments/round-buttons";
import { useLiveView, type Addresses, type Liveness } from "../use-live-view";
import { activityOn, type Activity } from "./activity";
import { Joining } from "./joining";
import { Pairings, PuzzlePanel, TaskPanel, TournamentPanel } from "./panels";
import { ContestPanel, MostMissed, TopTen } from "./scores";

/** What the address asks for. An activity takes the place of it until a link marks that one as seen. */
type Choice = { leaderboard: Leaderboard; missed: boolean; seen: string; puzzle?: Puzzle };

/** What the panel beside the names is showing. */
type Panel = Activity["kind"] | "puzzle" | "missed" | "leaderboard";

/** The screen as the server sent it, where to hear of changes, what to show, and where pupils join. */
type Props = { sent: Screen; addresses: Addresses; choice: Choice; join: JoinPage };

/** The screen as it now is, what its panel shows, and what the address asks for. */
type Shown = { screen: Screen; panel: Panel; choice: Choice };

const LIVENESS: Liveness = { pace: projectorPace, rosterMs: 0, playMs: 0, leads: true };

/** The class on the wall: how to join or who plays whom, what to do, the scores, and the teacher's controls. */
export function Projector({ sent, addresses, choice, join }: Props): ReactNode {
  const [screen, status] = useLiveView(sent, addresses, LIVENESS);
  useWakeLock();
  const { classroom, names, tournament } = screen;
  const panel = panelFor(screen, choice);
  const inRound = panel === "tournament" && tournament !== null && tournament.round > 0;
  const isWide = inRound ? tournament.open : classroom.open;
  return (
    <div className={`projector ${isWide ? "" : "md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"}`}>
      {inRound ? (
        <Pairings classId={classroom.id} tournament={tournament} />
      ) : (
        <Joining classroom={classroom} names={names} join={join} />
      )}
      <section className="card grid min-h-0 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-[0.6em] px-[1.2em] py-[0.8em]">
        <PanelContent screen={screen} panel={panel} choice={choice} />
      </section>
      <Controls screen={screen} panel={panel} choice={choice} />
      <PollNotice status={status} />
    </div>
  );
}

/** Decides what the panel shows. */
function panelFor(screen: Screen, choice: Choice): Panel {
  if (choice.puzzle) return "puzzle";
  const activity = activityOn(screen);
  if (activity && activity.name !== choice.seen) return activity.kind;
  return choice.missed ? "missed" : "leaderboard";
}

/** The panel's heading and body. */
function PanelContent({ screen, panel, choice }: Shown): ReactNode {
  const t = useTranslations();
  const { contest, task, tournament, names } = screen;
  if (panel === "puzzle" && choice.puzzle) return <PuzzlePanel puzzle={choice.puzzle} />;
  if (panel === "contest" && contest) {
    return <ContestPanel contest={contest} pupils={names.length} />;
  }
  if (panel === "tournament" && tournament) return <TournamentPanel tournament={tournament} />;
  if (panel === "task" && task) return <TaskPanel task={task} pupils={names.length} />;
  if (panel === "missed") return <MostMissed missed={screen.missed} />;
  return (
    <>
      <h2 className="text-[1.6em]">
        {t("classes.projector.leaderboard.namedTitle", {
          leaderboard: t(`scores.tabs.names.${choice.leaderboard}`),
        })}
      </h2>
      <TopTen scores={screen.top} />
    </>
  );
}

/** The row of links and buttons along the foot of the screen. A tournament has it to itself. */
function Controls(shown: Shown): ReactNode {
  const t = useTranslations();
  const { classroom, tournament } = shown.screen;
  const inTournament = shown.panel === "tournament" && tournament?.open;
  return (
    <div className="projector-controls">
      <Link href={`/classes/${classroom.id}`} className="button small me-auto">
        {t("ui.actions.backToClass")}
      </Link>
      <LanguageMenu />
      <JoiningButton classroom={classroom} />
      {inTournament ? (
        <RoundButtons classId={classroom.id} tournament={tournament} />
      ) : (
        <UsualControls {...shown} />
      )}
    </div>
  );
}

/** The choice of panel, and the contest's button. */
function UsualControls({ screen, panel, choice }: Shown): ReactNode {
  const t = useTranslations();
  const page = `/classes/${screen.classroom.id}/screen`;
  const activity = activityOn(screen);
  const seen = activity ? `&seen=${activity.name}` : "";
  const contestOpen = screen.contest?.open ?? false;
  return (
    <>
      {!contestOpen && (
        <Link
          href={`${page}?missed${seen}`}
          aria-current={panel === "missed" ? "page" : undefined}
          className="button small aria-[current]:bg-ink aria-[current]:text-paper"
        >
          {t("classes.projector.missed.title")}
        </Link>
      )}
      <div className="max-w-full min-w-[min(24rem,100%)]">
        <LeaderboardTabs
          page={page}
          current={panel === "leaderboard" ? choice.leaderboard : undefined}
          extra={seen}
        />
      </div>
      {activity && panel !== activity.kind && (
        <Link href={page} className="button small">
          {t(`ui.activities.${activity.kind}`)}
        </Link>
      )}
      <ContestButton
        classId={screen.classroom.id}
        open={contestOpen}
        buttonClass="button primary"
      />
    </>
  );
}
