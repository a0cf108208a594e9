import type { Day } from "../../calendar";
import { completeDays } from "../../progress/days";
import { streakOf } from "../../progress/streaks";
import { range } from "../../range";
import { GAMES_A_DAY } from "../../ranking/daily";
import type { RankedGame } from "../../ranking/ranked-game";
import { leaderboardKey } from "../../standings/leaderboards";
import type { Queries } from "../database/client";
import { readStandings } from "../standings/leaderboard";
import { toGame } from "./rows";

/** A finished day beside the rest: the streak that it ends, and how many others have each score. */
export type DayComparison = { streak: number; others: number[] };

/** Reads how a day stands once the player has finished it. */
export async function readDayComparison(
  db: Queries,
  playerId: number,
  day: Day,
): Promise<DayComparison> {
  const counts = await db.$queryRaw<{ score: number; players: number }[]>`
    SELECT score, players - (SELECT count(*) FROM "Standing" own WHERE own."playerId" = ${playerId}
      AND own.board = c.board AND own.score = c.score AND own.listed)::int AS players
    FROM "ScoreCount" c WHERE board = ${leaderboardKey("today", day)}`;
  const others = range(0, GAMES_A_DAY).map(
    (score) => counts.find((row) => row.score === score)?.players ?? 0,
  );
  return {
    others,
    streak: streakOf(completeDays(await readStandings(db, playerId, ["today"], day)).add(day), day),
  };
}

/** Lists the games that a player has started from a day's set. */
export async function gamesOfDay(db: Queries, playerId: number, day: Day): Promise<RankedGame[]> {
  const rows = await db.game.findMany({ where: { playerId, mode: "daily", day } });
  return rows.map(toGame).sort((a, b) => a.id - b.id);
}

/** Counts the days in a row on which a player finished the whole set. */
export async function readStreak(db: Queries, playerId: number, today: Day): Promise<number> {
  return streakOf(completeDays(await readStandings(db, playerId, ["today"], today)), today);
}
