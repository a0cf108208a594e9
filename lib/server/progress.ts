import { MARK } from "../game/rules";
import type { Day } from "../ranking/calendar";
import { GAMES_A_DAY, longestStreak, streakOf } from "../ranking/daily";
import { decisionsIn, mostMissed, sharesOverTime, WINDOW } from "../ranking/decisions";
import { leaderboardKey, type Tally } from "../ranking/modes";
import { markRun } from "../sprint/run";
import type { Queries } from "./database/client";
import { toGame } from "./games/store";
import { readBestSprint } from "./sprints/sprints";

/** Wins and losses or, in sprints, right and wrong answers. */
export type Totals = Pick<Tally, "won" | "lost">;

/** How a player is getting on. */
export type PlayerProgress = {
  /** The percentage of winning moves found, over time, and how many decisions the last rests on. */
  shares: number[];
  decisions: number;
  missed: ReturnType<typeof mostMissed>;
  days: Record<Day, Totals>;
  streak: number;
  longestStreak: number;
  levelsPassed: number;
  bestSprint: number | null;
  totals: Record<"classic" | "ladder" | "daily" | "sprint", Totals>;
};

const GAMES_READ: number = 100;
const SPRINTS_READ: number = 20;
const DECISIONS_KEPT: number = 300;

/** Reads a player's progress from their latest games and sprints, and their standings. */
export async function readProgress(
  db: Queries,
  playerId: number,
  today: Day,
): Promise<PlayerProgress> {
  const [games, sprints, standings, bestSprint] = await Promise.all([
    db.game.findMany({
      where: { playerId, finishedAt: { not: null } },
      orderBy: [{ finishedAt: "desc" }, { id: "desc" }],
      take: GAMES_READ,
    }),
    db.sprint.findMany({ where: { playerId }, orderBy: { startedAt: "desc" }, take: SPRINTS_READ }),
    db.standing.findMany({ where: { playerId } }),
    readBestSprint(db, playerId),
  ]);
  const decisions = games.reverse().map(toGame).flatMap(decisionsIn).slice(-DECISIONS_KEPT);
  const inSprints = sprints
    .reverse()
    .flatMap(({ numbers, answers }) => markRun(numbers, answers ?? "").missed);
  const misses = [
    ...inSprints.map((number) => ({ rules: MARK, position: [number] })),
    ...decisions.filter(({ right }) => !right),
  ];
  return {
    shares: sharesOverTime(decisions),
    decisions: Math.min(WINDOW, decisions.length),
    missed: mostMissed(misses, 6),
    bestSprint,
    ...summarise(standings, today),
  };
}

/** Reads the calendar, the streaks, the ladder and the totals out of a player's standings. */
function summarise(
  standings: Tally[],
  today: Day,
): Omit<PlayerProgress, "shares" | "decisions" | "missed" | "bestSprint"> {
  const prefix = leaderboardKey("today", "");
  const [classic = [], ladder = [], daily = [], sprint = []] = [
    "classic",
    "ladder",
    prefix,
    "sprint:",
  ].map((start) => standings.filter(({ leaderboard }) => leaderboard.startsWith(start)));
  const days = daily.map(
    (tally) => [tally.leaderboard.slice(prefix.length), sum([tally])] as const,
  );
  const complete = new Set(
    days.filter(([, { won, lost }]) => won + lost === GAMES_A_DAY).map(([day]) => day),
  );
  return {
    days: Object.fromEntries(days),
    streak: streakOf(complete, today),
    longestStreak: longestStreak(complete),
    levelsPassed: ladder[0]?.score ?? 0,
    totals: { classic: sum(classic), ladder: sum(ladder), daily: sum(daily), sprint: sum(sprint) },
  };
}

/** Adds up some standings' wins and losses. */
function sum(tallies: Totals[]): Totals {
  return tallies.reduce((a, b) => ({ won: a.won + b.won, lost: a.lost + b.lost }), {
    won: 0,
    lost: 0,
  });
}
