import type { Day } from "../calendar";
import type { Mode } from "../modes/ranked-game";
import type { Standing } from "../scores/standing";
import { addTotals, completeDays, daysIn, type Totals } from "./days";
import { mostMissed, sharesOverTime, WINDOW, type MissedPuzzle } from "./decisions";
import { inOrder, type Play } from "./play";
import { longestStreak, streakOf } from "./streaks";
import { MISSES_KEPT } from "./summary";

/** How a player is getting on. */
export type Progress = {
  /** The percentage of winning moves found, over time. */
  shares: number[];
  /** How many decisions the latest of those percentages rests on. */
  decisions: number;
  missed: MissedPuzzle[];
  days: Record<Day, Totals>;
  streak: number;
  longestStreak: number;
  levelsPassed: number;
  bestSprint: number | null;
  totals: Record<Mode | "duel" | "sprint", Totals>;
};

/** How many of the numbers that are missed most a page shows. */
export const MISSES_SHOWN: number = 6;

const DECISIONS_CHARTED: number = 300;

/** Works out the figures that a progress page shows, from a player's latest play and standings. */
export function summarise(latest: Play[], standings: Standing[], today: Day): Progress {
  const plays = inOrder(latest);
  const decisions = plays.flatMap((play) => play.decisions).slice(-DECISIONS_CHARTED);
  const misses = plays.flatMap((play) => play.misses).slice(-MISSES_KEPT);
  const duels = plays.filter(({ kind }) => kind === "duel");
  const duelsWon = duels.filter(({ won }) => won).length;
  const ladder = standingsOn("ladder", standings);
  const sprints = standingsOn("sprint", standings);
  const days = daysIn(standings);
  const complete = completeDays(standings);
  return {
    shares: sharesOverTime(decisions),
    decisions: Math.min(WINDOW, decisions.length),
    missed: mostMissed(misses, MISSES_SHOWN),
    days,
    streak: streakOf(complete, today),
    longestStreak: longestStreak(complete),
    levelsPassed: bestScore(ladder) ?? 0,
    bestSprint: bestScore(sprints),
    totals: {
      classic: addTotals(standingsOn("classic", standings)),
      ladder: addTotals(ladder),
      daily: addTotals(Object.values(days)),
      task: addTotals(standingsOn("task", standings)),
      duel: { won: duelsWon, lost: duels.length - duelsWon },
      sprint: addTotals(sprints),
    },
  };
}

/** Picks out the standings on one leaderboard. The sprint has one for each week. */
function standingsOn(name: string, standings: Standing[]): Standing[] {
  return standings.filter(({ leaderboard }) => leaderboard.startsWith(name));
}

/** Gives the highest of some scores, or null if there is none. */
function bestScore(standings: Standing[]): number | null {
  const scores = standings.flatMap(({ score }) => score ?? []);
  return scores.length > 0 ? Math.max(...scores) : null;
}
