import { addDays, startOf, type Day } from "../../calendar";
import type { Queries } from "../database/client";

/** How many ranked games were started on a day, and by how many players. */
export type DayUsage = { day: Day; players: number; games: number };

const DAYS: number = 30;

/** Returns a row for each of the last thirty days, the latest first. */
export function readUsage(db: Queries, today: Day): Promise<DayUsage[]> {
  const first = startOf(addDays(today, 1 - DAYS));
  const last = startOf(today);
  // Counting each day by itself lets Postgres read one range of an index for it.
  return db.$queryRaw`
    SELECT to_char(midnight, 'YYYY-MM-DD') AS day, counts.players, counts.games
    FROM generate_series(${first}::timestamp, ${last}::timestamp, '1 day') AS midnight,
      LATERAL (
        SELECT count(DISTINCT "playerId")::int AS players, count(*)::int AS games
        FROM "Game"
        WHERE "startedAt" >= midnight AND "startedAt" < midnight + '1 day'
      ) AS counts
    ORDER BY midnight DESC`;
}
