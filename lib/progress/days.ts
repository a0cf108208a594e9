import type { Day } from "../calendar";
import { GAMES_A_DAY } from "../ranking/daily";
import { leaderboardKey } from "../standings/leaderboards";
import { type Standing } from "../standings/standing";

/** Wins and losses or, in sprints, right and wrong answers. */
export type Totals = Pick<Standing, "won" | "lost">;

/** Picks each day's results out of a player's standings. */
export function daysIn(tallies: readonly Standing[]): Record<Day, Totals> {
  const prefix = leaderboardKey("today", "");
  const days = tallies.filter(({ leaderboard }) => leaderboard.startsWith(prefix));
  return Object.fromEntries(
    days.map(({ leaderboard, won, lost }) => [leaderboard.slice(prefix.length), { won, lost }]),
  );
}

/** Lists the days on which a player finished the whole set. */
export function completeDays(tallies: readonly Standing[]): Set<Day> {
  const days = Object.entries(daysIn(tallies));
  return new Set(
    days.filter(([, { won, lost }]) => won + lost === GAMES_A_DAY).map(([day]) => day),
  );
}
