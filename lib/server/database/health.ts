import { logFault } from "../errors";
import type { Queries } from "./client";

/** Whether the app can work, and if not, why. */
export type Health = "ok" | "database-unreachable" | "schema-out-of-date";

/** The newest migration that this code needs. A test keeps it in step with the folder. */
export const LATEST_MIGRATION: string = "20261225000000_initial";

/** Asks the database whether it is there and has the schema that this code needs. */
export async function checkHealth(db: Queries): Promise<Health> {
  try {
    return (await isMigrated(db)) ? "ok" : "schema-out-of-date";
  } catch (error) {
    logFault(error);
    return "database-unreachable";
  }
}

/** Looks for the latest migration in the history, which an empty database lacks altogether. */
async function isMigrated(db: Queries): Promise<boolean> {
  const history = await db.$queryRaw<unknown[]>`
    SELECT 1 WHERE to_regclass('_prisma_migrations') IS NOT NULL`;
  if (history.length === 0) return false;
  const applied = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM _prisma_migrations WHERE migration_name = ${LATEST_MIGRATION} AND finished_at IS NOT NULL`;
  return applied.length > 0;
}
