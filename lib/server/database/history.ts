import type pg from "pg";
import { OperatorError } from "../operator-error";

/** The newest migration that this code needs. A test keeps it in step with the folder. */
export const LATEST_MIGRATION: string = "20270112000000_last_played";

/** Thrown when a later release has migrated the database. It tells the operator what to do. */
export class NewerDatabaseError extends OperatorError {
  /** Names a migration that this release lacks. */
  constructor(migration: string) {
    super(
      `This database belongs to a newer release of MARK: it has migration ${migration}, which this one lacks. Run the newer release, or go back by restoring the backup from before the upgrade, as CHANGELOG.md describes.`,
    );
  }
}

/** Lists the migrations that a database has had, oldest first. It is empty if this role can't read them. */
export async function appliedMigrations(client: pg.ClientBase): Promise<string[]> {
  const history = await client.query(
    `SELECT 1 WHERE has_table_privilege(to_regclass('_prisma_migrations'), 'SELECT')`,
  );
  if (!history.rowCount) return [];
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  return rows.map(({ name }) => name);
}

/**
 * Makes a check for a pool's new connections, which throws while the database is newer than this
 * code. It is for a server that no launcher has started, as after a rollback on Vercel. Once the
 * check has passed, it costs nothing more.
 */
export function newerDatabaseCheck(): (client: pg.ClientBase) => Promise<void> {
  let hasPassed = false;
  return async (client) => {
    if (hasPassed) return;
    const applied = await appliedMigrations(client);
    const newer = applied.find((name) => name > LATEST_MIGRATION);
    if (newer) throw new NewerDatabaseError(newer);
    hasPassed = true;
  };
}
