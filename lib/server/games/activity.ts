import { addDays, startOf, type Day } from "../../calendar";
import type { Queries } from "../database/client";

/** How many ranked games were started on a day, and by how many players. */
export type DayActivity = { day: Day; players: number; games: number };

const DAYS: number = 30;

/** Counts each of the last thirty days, the latest first, as one range of an index each. */
export function readActivity(db: Queries, today: Day): Promise<DayActivity[]> {
  return db.$queryRaw`
    SELECT to_char(midnight, 'YYYY-MM-DD') AS day, counts.*
    FROM generate_series(${startOf(addDays(today, 1 - DAYS))}::timestamp, ${startOf(today)}::timestamp, '1 day') midnight,
      LATERAL (SELECT count(DISTINCT "playerId")::int AS players, count(*)::int AS games FROM "Game"
        WHERE "startedAt" >= midnight AND "startedAt" < midnight + '1 day') counts
    ORDER BY midnight DESC`;
}
