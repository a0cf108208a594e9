"use client";

import type { ReactNode } from "react";
import { projectorPace } from "@/app/_browser/paces";
import { useWakeLock } from "@/app/_browser/use-wake-lock";
import { LEADERBOARD_VIEWS } from "@/app/_modes/views";
import { LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { Link } from "@/app/_ui/link";
import type { Screen } from "@/lib/server/classes/screen";
import type { Leaderboard } from "@/lib/standings/leaderboards";
import { PollNotice } from "../poll-notice";
import { ContestButton, JoiningButton, type JoinPage } from "../teaching";
import { useLiveView, type Addresses, type Liveness } from "../use-live-view";
import { Joining } from "./joining";
import { ContestPanel, MostMissed, TopTen } from "./scores";

/** What the address asks for. A contest takes the place of it until a link marks that contest as seen. */
type Choice = { leaderboard: Leaderboard; missed: boolean; seenContest?: number };

/** What the panel beside the names is showing. */
type Panel = "contest" | "missed" | "leaderboard";

/** The screen as the server sent it, where to hear of changes, what to show, and where pupils join. */
type Props = { sent: Screen; addresses: Addresses; choice: Choice; join: JoinPage };

const LIVENESS: Liveness = { pace: projectorPace, rosterMs: 0, playMs: 0 };

/** The class on the wall: how to join and who has, the scores, and the teacher's controls. */
export function Projector({ sent, addresses, choice, join }: Props): ReactNode {
  const [screen, status] = useLiveView(sent, addresses, LIVENESS);
  useWakeLock();
  const { classroom, names, contest } = screen;
  const panel = panelFor(screen, choice);
  return (
    <div
      className={`projector ${classroom.open ? "" : "md:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"}`}
    >
      <Joining classroom={classroom} names={names} join={join} />
      <section className="card grid min-h-0 grid-cols-1 grid-rows-[auto_minmax(0,1fr)] gap-[0.6em] px-[1.2em] py-[0.8em]">
        {panel === "contest" && contest && <ContestPanel contest={contest} pupils={names.length} />}
        {panel === "missed" && <MostMissed missed={screen.missed} />}
        {panel === "leaderboard" && (
          <>
            <h2 className="text-[1.6em]">Top ten: {LEADERBOARD_VIEWS[choice.leaderboard].label}</h2>
            <TopTen scores={screen.top} />
          </>
        )}
      </section>
      <Controls screen={screen} panel={panel} leaderboard={choice.leaderboard} />
      <PollNotice status={status} />
    </div>
  );
}

/** Decides what the panel shows. */
function panelFor({ contest }: Screen, choice: Choice): Panel {
  if (contest && contest.id !== choice.seenContest) return "contest";
  return choice.missed ? "missed" : "leaderboard";
}

/** The row of links and buttons along the foot of the screen. */
function Controls(props: { screen: Screen; panel: Panel; leaderboard: Leaderboard }): ReactNode {
  const { classroom, contest } = props.screen;
  const page = `/classes/${classroom.id}`;
  const seen = contest ? `&seen=${contest.id}` : "";
  const contestOpen = contest?.open ?? false;
  return (
    <div className="projector-controls">
      <Link href={page} className="button small me-auto">
        Back to the class
      </Link>
      <JoiningButton classroom={classroom} />
      {!contestOpen && (
        <Link
          href={`${page}/screen?missed${seen}`}
          aria-current={props.panel === "missed" ? "page" : undefined}
          className="button small aria-[current]:bg-ink aria-[current]:text-paper"
        >
          Most missed
        </Link>
      )}
      <div className="w-96 max-w-full">
        <LeaderboardTabs
          page={`${page}/screen`}
          current={props.panel === "leaderboard" ? props.leaderboard : undefined}
          extra={seen}
        />
      </div>
      {contest && props.panel !== "contest" && (
        <Link href={`${page}/screen`} className="button small">
          Contest
        </Link>
      )}
      <ContestButton classroom={classroom} contestOpen={contestOpen} buttonClass="button primary" />
    </div>
  );
}
