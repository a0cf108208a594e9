import type { Day } from "../../calendar";
import { completeDays, daysIn, type Totals } from "../../progress/days";
import { mostMissed, sharesOverTime, WINDOW } from "../../progress/decisions";
import { longestStreak, streakOf } from "../../progress/streaks";
import type { Standing } from "../../standings/standing";
import type { Queries } from "../database/client";
import { readStandings } from "../standings/leaderboard";
import { readRecentPlay, type RecentPlay } from "./recent";

/** How a player is getting on. */
export type Progress = {
  /** The percentage of winning moves found, over time, and how many decisions the last rests on. */
  shares: number[];
  decisions: number;
  missed: ReturnType<typeof mostMissed>;
  days: Record<Day, Totals>;
  streak: number;
  longestStreak: number;
  levelsPassed: number;
  bestSprint: number | null;
  totals: Record<"classic" | "ladder" | "daily" | "duel" | "sprint", Totals>;
};

/** Reads a player's progress from their latest play and their standings. */
export async function readProgress(db: Queries, playerId: number, today: Day): Promise<Progress> {
  const [[recent], tallies] = await Promise.all([
    readRecentPlay(db, [{ playerId, since: new Date(0) }]),
    readStandings(db, playerId, ["classic", "ladder", "today", "sprint"], today),
  ]);
  return summarise(recent!, tallies, today);
}

/** Works out the figures that a progress page shows. */
export function summarise(
  { decisions, misses, duels }: RecentPlay,
  tallies: Standing[],
  today: Day,
): Progress {
  const [classic = [], ladder = [], sprints = []] = ["classic", "ladder", "sprint"].map((name) =>
    tallies.filter(({ leaderboard }) => leaderboard.startsWith(name)),
  );
  const [days, complete] = [daysIn(tallies), completeDays(tallies)];
  return {
    shares: sharesOverTime(decisions),
    decisions: Math.min(WINDOW, decisions.length),
    missed: mostMissed(misses, 6),
    days,
    streak: streakOf(complete, today),
    longestStreak: longestStreak(complete),
    levelsPassed: best(ladder) ?? 0,
    bestSprint: best(sprints),
    totals: {
      classic: sum(classic),
      ladder: sum(ladder),
      daily: sum(Object.values(days)),
      duel: duels,
      sprint: sum(sprints),
    },
  };
}

/** Adds up wins and losses. */
export function sum(totals: Totals[]): Totals {
  return totals.reduce((a, b) => ({ won: a.won + b.won, lost: a.lost + b.lost }), {
    won: 0,
    lost: 0,
  });
}

/** Gives the highest of some scores. */
function best(tallies: Standing[]): number | null {
  return tallies.length > 0 ? Math.max(...tallies.map(({ score }) => score)) : null;
}
