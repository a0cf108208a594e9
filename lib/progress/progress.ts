import type { Day } from "../calendar";
import type { Standing } from "../standings/standing";
import { addTotals, completeDays, daysIn, type Totals } from "./days";
import {
  mostMissed,
  sharesOverTime,
  WINDOW,
  type Decision,
  type MissedPuzzle,
  type Puzzle,
} from "./decisions";
import { longestStreak, streakOf } from "./streaks";

/** What a player's latest games, duels and sprints show. Its lists run from oldest to newest. */
export type RecentPlay = {
  decisions: Decision[];
  misses: Puzzle[];
  duels: Totals;
  lastPlayed: Date | null;
};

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
  totals: Record<"classic" | "ladder" | "daily" | "duel" | "sprint", Totals>;
};

/** How many of the numbers that are missed most a page shows. */
export const MISSES_SHOWN: number = 6;

/** Works out the figures that a progress page shows. */
export function summarise(recent: RecentPlay, standings: Standing[], today: Day): Progress {
  const ladder = standingsOn("ladder", standings);
  const sprints = standingsOn("sprint", standings);
  const days = daysIn(standings);
  const complete = completeDays(standings);
  return {
    shares: sharesOverTime(recent.decisions),
    decisions: Math.min(WINDOW, recent.decisions.length),
    missed: mostMissed(recent.misses, MISSES_SHOWN),
    days,
    streak: streakOf(complete, today),
    longestStreak: longestStreak(complete),
    levelsPassed: bestScore(ladder) ?? 0,
    bestSprint: bestScore(sprints),
    totals: {
      classic: addTotals(standingsOn("classic", standings)),
      ladder: addTotals(ladder),
      daily: addTotals(Object.values(days)),
      duel: recent.duels,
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
  if (standings.length === 0) return null;
  return Math.max(...standings.map(({ score }) => score));
}
