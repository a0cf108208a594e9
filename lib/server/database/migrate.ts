import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { causeOf, OperatorError } from "../errors";
import { inTransaction, type Target } from "./bulk";

// The lock and the history table are the ones Prisma's CLI uses, so the two can share a database.
const LOCK: number = 72707369;
const CREATE_HISTORY: string = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY, checksum varchar(64) NOT NULL, finished_at timestamptz,
    migration_name varchar(255) NOT NULL, logs text, rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(), applied_steps_count integer NOT NULL DEFAULT 0);
  ALTER TABLE _prisma_migrations ENABLE ROW LEVEL SECURITY`;

/**
 * Applies the folder's pending migrations, and returns their names. They commit together with
 * their history, so a failure or a kill leaves nothing to repair by hand.
 */
export function migrate(target: Target, folder: string): Promise<string[]> {
  return inTransaction(target, async (client) => {
    try {
      await client.query(`SELECT pg_advisory_xact_lock(${LOCK}); ${CREATE_HISTORY}`);
      const pending = await pendingMigrations(client, folder);
      for (const name of pending) await apply(client, folder, name);
      return pending;
    } catch (error) {
      throw new OperatorError(`Migrating failed, and nothing was changed: ${causeOf(error)}`);
    }
  });
}

/** Lists the migrations that the database lacks, oldest first. */
async function pendingMigrations(client: pg.Client, folder: string): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name) && !rows.some((row) => row.name === name))
    .sort();
}

/** Runs one migration and records it. */
async function apply(client: pg.Client, folder: string, name: string): Promise<void> {
  const sql = readFileSync(join(folder, name, "migration.sql"), "utf8");
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
  );
}
