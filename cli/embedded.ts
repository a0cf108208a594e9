import type { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OperatorError } from "../lib/server/operator-error";
import { createDataDir } from "./data-dir";
import { openEngine } from "./engine";
import { lockFolder } from "./lock";

/** A database that a driver can connect to, and how to let it go. */
export type Served = { url: string; close: () => Promise<void> };

// The app uses one connection, but replaces it after a failed query. The new one would be refused
// if the server allowed only one, because the old one has not closed yet.
const MAX_CONNECTIONS: number = 8;

// Every request queues for that one connection, so a long wait means a full class pressing at once,
// and not a database that is away.
const QUEUE_SECONDS: number = 30;

// Operating systems limit the path of a Unix socket to a little over this many bytes.
const MAX_SOCKET_PATH: number = 100;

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

/** Starts the embedded Postgres on the data directory, creating its files the first time. */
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

/**
 * Lets drivers connect to an engine. The engine accepts any password, so it listens on a Unix
 * socket in a private folder where that is possible, and otherwise on loopback.
 */
export async function serveEngine(db: PGlite): Promise<Served> {
  const privateDir = mkdtempSync(join(tmpdir(), "mark-"));
  const path = join(privateDir, ".s.PGSQL.5432");
  const onUnixSocket = process.platform !== "win32" && Buffer.byteLength(path) < MAX_SOCKET_PATH;
  const place = onUnixSocket ? { path } : { host: "127.0.0.1", port: 0 };
  const server = new PGLiteSocketServer({ db, ...place, maxConnections: MAX_CONNECTIONS });
  await server.start();
  const host = onUnixSocket ? `${encodeURIComponent(privateDir)}:5432` : server.getServerConn();
  return {
    url: `postgresql://postgres:postgres@${host}/postgres?sslmode=disable&connect_timeout=${QUEUE_SECONDS}`,
    close: async () => {
      await server.stop();
      await db.close();
      rmSync(privateDir, { recursive: true, force: true });
    },
  };
}

/** Creates the files under another name first, so that a kill can't leave half a database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  const engine = await openEngine(draft);
  await engine.close();
  renameSync(draft, folder);
}

/** Puts back the empty folders that a copy lost, and refuses one that lost the version file. */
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
