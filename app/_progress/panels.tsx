import type { ReactNode } from "react";
import { PlayButton } from "@/app/_modes/play-button";
import { Figure } from "@/app/_ui/figure";
import { Panel } from "@/app/_ui/panel";
import { counted } from "@/app/_words/phrases";
import type { Day } from "@/lib/calendar";
import type { Progress } from "@/lib/progress/progress";
import { LEVELS } from "@/lib/ranking/ladder";
import { Calendar, TotalsBar, Trend } from "./charts";
import { Missed } from "./missed";

const GAME_WORDS = { won: "won", lost: "lost" };
const SPRINT_WORDS = { won: "right", lost: "wrong" };

/** Someone's progress, the date, and whether it is the viewer's own. */
type Props = { progress: Progress; today: Day; own?: boolean };

/** How a player is getting on, in pictures. */
export function ProgressPanels({ progress, today, own }: Props): ReactNode {
  const { missed, totals } = progress;
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <WinningMoves progress={progress} own={own} />
      <Panel
        title={own ? "Numbers you miss most" : "Numbers they miss most"}
        text={missed.length > 0 ? "Press one to try it again." : "None so far."}
      >
        <Missed puzzles={missed} />
      </Panel>
      <Panel title="Daily set">
        <div className="flex gap-10">
          <Figure label="Streak" value={counted(progress.streak, "day")} />
          <Figure label="Longest" value={counted(progress.longestStreak, "day")} />
        </div>
        <Calendar days={progress.days} today={today} />
      </Panel>
      <Panel title={own ? "All your play" : "Their play since joining"}>
        <div className="flex gap-10">
          <Figure label="Levels passed" value={`${progress.levelsPassed} of ${LEVELS.length}`} />
          <Figure
            label="Best sprint"
            value={progress.bestSprint ?? "–"}
            note="Contests count too"
          />
        </div>
        <ul className="grid gap-4">
          <TotalsBar label="Classic" words={GAME_WORDS} {...totals.classic} />
          <TotalsBar label="Ladder" words={GAME_WORDS} {...totals.ladder} />
          <TotalsBar label="Daily set" words={GAME_WORDS} {...totals.daily} />
          {totals.task.won + totals.task.lost > 0 && (
            <TotalsBar label="Tasks" words={GAME_WORDS} {...totals.task} />
          )}
          <TotalsBar label="Games in latest duels" words={GAME_WORDS} {...totals.duel} />
          <TotalsBar label="Sprint" words={SPRINT_WORDS} {...totals.sprint} />
        </ul>
      </Panel>
    </div>
  );
}

/** The share of decisions that the player got right, and how it has moved. */
function WinningMoves({ progress: { shares, decisions }, own }: Omit<Props, "today">): ReactNode {
  return (
    <Panel title="Winning moves found" text="At turns where some choices win and some don't.">
      {decisions === 0 ? (
        <>
          <p>It shows here after a few finished games.</p>
          {own && <PlayButton request={{ mode: "classic" }} />}
        </>
      ) : (
        <p className="text-muted">
          <strong className="me-1 text-6xl font-extrabold tracking-tighter text-player">
            {shares.at(-1)}%
          </strong>{" "}
          of {own ? "your" : "their"} last {counted(decisions, "decision")}
        </p>
      )}
      {shares.length > 1 && <Trend shares={shares} />}
    </Panel>
  );
}
