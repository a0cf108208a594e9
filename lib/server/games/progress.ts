import type { Day } from "../../ranking/calendar";
import { GAMES_A_DAY, streakOf } from "../../ranking/daily";
import { leaderboardKey } from "../../ranking/modes";
import type { RankedGame } from "../../ranking/ranked-game";
import type { Queries } from "../database/client";
import { toGame } from "./store";

/** Lists the games that a player has started from a day's set. */
export async function gamesOfDay(db: Queries, playerId: number, day: Day): Promise<RankedGame[]> {
  const rows = await db.game.findMany({ where: { playerId, mode: "daily", day } });
  return rows.map(toGame).sort((a, b) => a.id - b.id);
}

/** Counts the days in a row on which a player finished the whole set. */
export async function readStreak(db: Queries, playerId: number, today: Day): Promise<number> {
  const prefix = leaderboardKey("today", "");
  const days = await db.standing.findMany({
    where: { playerId, leaderboard: { startsWith: prefix } },
  });
  const complete = days.filter(({ won, lost }) => won + lost === GAMES_A_DAY);
  return streakOf(
    new Set(complete.map(({ leaderboard }) => leaderboard.slice(prefix.length))),
    today,
  );
}
