import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { causeOf } from "../errors";
import { OperatorError } from "../operator-error";
import { inTransaction, type Target } from "./bulk";
import { appliedMigrations, NewerDatabaseError } from "./history";

// The lock and the history table are the ones Prisma's CLI uses, so the two can share a database.
// This runner applies Prisma's migrations itself, so the package doesn't need that CLI.
const LOCK: number = 72707369;
const CREATE_HISTORY: string = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  );
  ALTER TABLE _prisma_migrations ENABLE ROW LEVEL SECURITY`;

/** Steps that SQL alone can't do, by migration name. Each runs in its migration's transaction. */
export type FollowUps = Record<string, (client: pg.Client) => Promise<void>>;

/**
 * Applies the folder's pending migrations, and returns their names. Each has a transaction of its
 * own, because Postgres can't use a new enum value until it is committed. Its row in the history is
 * written in that transaction, so a run that is killed leaves nothing to repair. A database that is
 * newer than the folder is refused.
 */
export async function migrate(
  target: Target,
  folder: string,
  followUps: FollowUps = {},
): Promise<string[]> {
  const applied: string[] = [];
  await inTransaction(target, (client) => refuseNewerDatabase(client, folder));
  for (const name of migrationsIn(folder)) {
    const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
    const ran = await inTransaction(target, (client) => applyOnce(client, name, sql, followUps));
    if (ran) applied.push(name);
  }
  return applied;
}

/** Throws if a database has had a migration that the folder lacks. */
export async function refuseNewerDatabase(client: pg.Client, folder: string): Promise<void> {
  const known = migrationsIn(folder);
  const applied = await appliedMigrations(client);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) throw new NewerDatabaseError(unknown);
}

/** Lists a folder's migrations, in the order that they apply. */
export function migrationsIn(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^\d/.test(name));
  return names.sort();
}

/** Runs and records a migration, unless the history has it already. Says whether it ran. */
async function applyOnce(
  client: pg.Client,
  name: string,
  sql: string,
  followUps: FollowUps,
): Promise<boolean> {
  try {
    await client.query(`SELECT pg_advisory_xact_lock(${LOCK}); ${CREATE_HISTORY}`);
    if (await isApplied(client, name, sql)) return false;
    await client.query(sql);
    await followUps[name]?.(client);
    await client.query(
      `INSERT INTO _prisma_migrations
         (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksumOf(sql), name],
    );
    return true;
  } catch (error) {
    throw new OperatorError(`Migration ${name} failed, and changed nothing: ${causeOf(error)}`);
  }
}

/** Looks a migration up in the history. Throws if more than its line endings has changed since. */
async function isApplied(client: pg.Client, name: string, sql: string): Promise<boolean> {
  const { rows } = await client.query<{ checksum: string }>(
    `SELECT checksum
     FROM _prisma_migrations
     WHERE migration_name = $1 AND finished_at IS NOT NULL`,
    [name],
  );
  // Git may have changed the line endings since the migration was applied from another checkout.
  const versions = [sql, sql.replace(/\r?\n/g, "\n"), sql.replace(/\r?\n/g, "\r\n")];
  const validChecksums = versions.map(checksumOf);
  if (rows.some(({ checksum }) => !validChecksums.includes(checksum))) {
    throw new Error("its file was edited after it was applied. Put the original back.");
  }
  return rows.length > 0;
}

/** Hashes a migration as Prisma's CLI does. */
function checksumOf(sql: string): string {
  return createHash("sha256").update(sql).digest("hex");
}
