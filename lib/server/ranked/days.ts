import { dayOf, endOfDay, type Day, type DayEnd } from "../../calendar";
import { GAMES_A_DAY } from "../../modes/daily-games";
import type { RankedGame } from "../../modes/ranked-game";
import { completeDays, daysIn, type Totals } from "../../progress/days";
import { streakOf } from "../../progress/streaks";
import { range } from "../../range";
import { leaderboardKey } from "../../scores/leaderboards";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { readStandings } from "../scores/leaderboard";
import { toGame } from "./rows";

/**
 * The results of a finished daily set. `firstLost` is the first game not won, `streak` is the player's streak up to that day, `others`
 * counts the others who have finished with each score from 0 up, and `next`, for today's set only, says when
 * the next comes.
 */
export type FinishedDay = {
  firstLost?: RankedGame;
  streak: number;
  others: number[];
  next?: DayEnd;
};

/** Compares a day that the player has finished with those of the others who have. */
export async function readFinishedDay(
  { db, now }: Context,
  playerId: number,
  day: Day,
): Promise<FinishedDay> {
  const others = await countFinishers(db, playerId, day);
  const finished = await readCompleteDays(db, playerId, day);
  finished.add(day);
  const next = day === dayOf(now()) ? endOfDay(now()) : undefined;
  const firstLost = (await gamesOfDay(db, playerId, day)).find(({ outcome }) => outcome !== "won");
  return { firstLost, others, streak: streakOf(finished, day), next };
}

/** Counts the other players who have finished a day's set, for each score from 0 up. */
async function countFinishers(db: Queries, playerId: number, day: Day): Promise<number[]> {
  const counts = await db.$queryRaw<{ score: number; players: number }[]>`
    SELECT score, count(*)::int AS players
    FROM "Standing"
    WHERE board = ${leaderboardKey("today", day)}
      AND won + lost >= ${GAMES_A_DAY}
      AND "playerId" <> ${playerId}
    GROUP BY score`;
  return range(0, GAMES_A_DAY).map(
    (score) => counts.find((count) => count.score === score)?.players ?? 0,
  );
}

/** Lists the games that a player has started from a day's set. */
export async function gamesOfDay(db: Queries, playerId: number, day: Day): Promise<RankedGame[]> {
  const rows = await db.game.findMany({ where: { playerId, mode: "daily", day } });
  return rows.map(toGame).sort((a, b) => a.id - b.id);
}

/** Counts the days in a row on which a player finished the whole set. */
export async function readStreak(db: Queries, playerId: number, today: Day): Promise<number> {
  return streakOf(await readCompleteDays(db, playerId, today), today);
}

/** Reads a player's wins and losses on each day that they played. */
export async function readDays(
  db: Queries,
  playerId: number,
  today: Day,
): Promise<Record<Day, Totals>> {
  return daysIn(await readStandings(db, playerId, ["today"], today));
}

/** Lists the days up to `until` on which a player finished the whole set. */
async function readCompleteDays(db: Queries, playerId: number, until: Day): Promise<Set<Day>> {
  return completeDays(await readStandings(db, playerId, ["today"], until));
}
