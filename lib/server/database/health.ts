import { logFault } from "../errors";
import type { Queries } from "./client";
import { LATEST_MIGRATION, NewerDatabaseError } from "./history";

/** Whether the app can work, and if not, why. */
export type Health =
  | "ok"
  | "database-unreachable"
  | "schema-out-of-date"
  | "schema-too-new"
  | "role-does-not-own-tables";

const TIMED_TRIPS: number = 3;

/** Asks the database whether it is there and has the schema that this code needs. */
export async function checkHealth(db: Queries): Promise<Health> {
  try {
    return await checkHistory(db);
  } catch (error) {
    logFault(error);
    return error instanceof NewerDatabaseError ? "schema-too-new" : "database-unreachable";
  }
}

/**
 * Times a round trip to the database in milliseconds. It takes the best of three, so that a busy
 * moment is not mistaken for a distant database.
 */
export async function timeRoundTrip(
  db: Queries,
  clock: () => number = () => performance.now(),
): Promise<number> {
  const times: number[] = [];
  while (times.length < TIMED_TRIPS) {
    const began = clock();
    await db.$queryRaw`SELECT 1`;
    times.push(clock() - began);
  }
  return Math.round(Math.min(...times));
}

/** Checks that the migration history has the latest migration. An empty database has no history. */
async function checkHistory(db: Queries): Promise<Health> {
  // This returns whether this role can read the history table, or no row if the table is missing.
  const [history] = await db.$queryRaw<{ readable: boolean; filtered: boolean }[]>`
    SELECT has_table_privilege(oid, 'SELECT') AS readable, row_security_active(oid) AS filtered
    FROM pg_class
    WHERE oid = to_regclass('_prisma_migrations')`;
  if (!history) return "schema-out-of-date";
  if (!history.readable) return "role-does-not-own-tables";
  if (await hasLatestMigration(db)) return "ok";
  // Row security makes the history look empty to every role but the table's owner.
  return history.filtered ? "role-does-not-own-tables" : "schema-out-of-date";
}

/** Says whether the history shows the latest migration as applied. */
async function hasLatestMigration(db: Queries): Promise<boolean> {
  const applied = await db.$queryRaw<unknown[]>`
    SELECT 1
    FROM _prisma_migrations
    WHERE migration_name = ${LATEST_MIGRATION} AND finished_at IS NOT NULL`;
  return applied.length > 0;
}
