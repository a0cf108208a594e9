import type { Day } from "../calendar";
import { sumOf } from "../lists";
import { GAMES_A_DAY } from "../modes/daily-games";
import { leaderboardKey } from "../scores/leaderboards";
import type { Standing } from "../scores/standing";

/** Wins and losses or, in sprints, right and wrong answers. */
export type Totals = Pick<Standing, "won" | "lost">;

/** Adds up wins and losses. */
export function addTotals(totals: readonly Totals[]): Totals {
  return {
    won: sumOf(totals.map(({ won }) => won)),
    lost: sumOf(totals.map(({ lost }) => lost)),
  };
}

/** Picks each day's results out of a player's standings. */
export function daysIn(standings: readonly Standing[]): Record<Day, Totals> {
  const prefix = leaderboardKey("today", "");
  const days: Record<Day, Totals> = {};
  for (const { leaderboard, won, lost } of standings) {
    if (leaderboard.startsWith(prefix)) days[leaderboard.slice(prefix.length)] = { won, lost };
  }
  return days;
}

/** Says whether a day's totals show that every game of the daily set was finished. */
export function isWholeSet({ won, lost }: Totals): boolean {
  return won + lost === GAMES_A_DAY;
}

/** Lists the days on which a player finished the whole set. */
export function completeDays(standings: readonly Standing[]): Set<Day> {
  const days = Object.entries(daysIn(standings));
  const complete = days.filter(([, totals]) => isWholeSet(totals));
  return new Set(complete.map(([day]) => day));
}
