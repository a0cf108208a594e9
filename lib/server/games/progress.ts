import type { Day } from "../../ranking/calendar";
import { GAMES_A_DAY, streakOf } from "../../ranking/daily";
import { RUN_TO_PASS } from "../../ranking/ladder";
import { boardKey } from "../../ranking/modes";
import type { RankedGame } from "../../ranking/ranked-game";
import type { Queries } from "../database/client";
import { latestGames } from "./store";

/** Lists enough ladder games to read the climb from: one run, and an unfinished game after it. */
export function latestLadderGames(db: Queries, playerId: number): Promise<RankedGame[]> {
  return latestGames(db, playerId, "ladder", RUN_TO_PASS + 1);
}

/** Lists the games that a player has started from today's set. */
export async function gamesOfDay(db: Queries, playerId: number, today: Day): Promise<RankedGame[]> {
  // Two days' worth, in case an instance whose clock runs ahead has already begun tomorrow's.
  const latest = await latestGames(db, playerId, "daily", 2 * GAMES_A_DAY);
  return latest.filter(({ day }) => day === today);
}

/** Counts the days in a row on which a player finished the whole set. */
export async function readStreak(db: Queries, playerId: number, today: Day): Promise<number> {
  const prefix = boardKey("today", "");
  const days = await db.standing.findMany({ where: { playerId, board: { startsWith: prefix } } });
  const complete = days.filter(({ won, lost }) => won + lost === GAMES_A_DAY);
  return streakOf(new Set(complete.map(({ board }) => board.slice(prefix.length))), today);
}
