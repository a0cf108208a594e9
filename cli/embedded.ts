import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OperatorError } from "../lib/server/operator-error";
import { createDataDir } from "./data-dir";
import { putInPlace } from "./disk";
import { openEngine } from "./engine";
import { serveEngine, type Served } from "./engine-server";
import { lockFolder } from "./lock";

// Postgres needs these, but they are usually empty, so zip tools and cloud drives drop them.
const EMPTY_FOLDERS: string[] = [
  "pg_commit_ts",
  "pg_dynshmem",
  "pg_logical/mappings",
  "pg_logical/snapshots",
  "pg_notify",
  "pg_replslot",
  "pg_serial",
  "pg_snapshots",
  "pg_stat",
  "pg_stat_tmp",
  "pg_tblspc",
  "pg_twophase",
  "pg_wal/archive_status",
  "pg_wal/summaries",
];

/**
 * Starts the embedded Postgres on the data directory, creating its files the first time. The files
 * belong to one Postgres version, so PGlite is pinned: upgrading it needs a data migration.
 */
export async function startEmbedded(dataDir: string): Promise<Served> {
  createDataDir(dataDir);
  const unlock = await lockFolder(dataDir);
  const folder = join(dataDir, "postgres");
  if (!existsSync(folder)) await initialise(folder);
  mendCopy(folder);
  const engine = await openEngine(folder);
  const served = await serveEngine(engine);
  return { url: served.url, close: () => served.close().finally(unlock) };
}

/** Creates the files under another name first, so that a crash can't leave half a database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  const engine = await openEngine(draft);
  await engine.close();
  putInPlace(draft, folder);
}

/** Recreates the empty folders that copying may drop. Refuses a copy with no PG_VERSION file. */
function mendCopy(folder: string): void {
  if (existsSync(join(folder, "PG_VERSION"))) {
    for (const name of EMPTY_FOLDERS) mkdirSync(join(folder, name), { recursive: true });
  } else if (existsSync(join(folder, "base"))) {
    // PGlite would take the folder for a new one, and write an empty database over the data.
    throw new OperatorError(
      `Can't open the database in ${folder}: its PG_VERSION file is missing. Copy the folder again, or restore a backup into a new --data-dir.`,
    );
  }
}
