import { existsSync } from "node:fs";
import { join } from "node:path";
import { inTransaction, type OnRowsDone } from "../lib/server/database/bulk";
import { OperatorError } from "../lib/server/operator-error";
import { rebuildSummaries } from "../lib/server/progress/rebuild";
import { rebuildStandings } from "../lib/server/scores/rebuild";
import { findDatabaseUrl, POOLED_NAMES } from "../lib/server/settings";
import { restoreBackup } from "./backup/restore";
import { writeBackup } from "./backup/write";
import { openDatabase, type OpenDatabase } from "./database";
import type { Options } from "./options";
import { upgradeDatabase } from "./upgrade";

const PROGRESS_EVERY_MS: number = 2000;

/** The `backup` command. It never migrates: it is what one runs before an upgrade. */
export async function backup({ dataDir, operands: [file = ""] }: Options): Promise<void> {
  requireData(dataDir);
  await maintain(dataDir, ({ direct }, onRowsDone) => writeBackup(direct, file, onRowsDone));
  console.log(`Backed up to ${file}. It holds password hashes, so keep it private.`);
}

/** The `restore` command. */
export async function restore({ dataDir, operands: [file = ""] }: Options): Promise<void> {
  await maintain(dataDir, async (database, onRowsDone) => {
    await upgradeDatabase(database, dataDir);
    await restoreBackup(database.direct, file, onRowsDone);
  });
  console.log(`Restored ${file}.`);
}

/** The `rebuild-standings` command. */
export async function rebuild({ dataDir }: Options): Promise<void> {
  requireData(dataDir);
  await maintain(dataDir, async (database, onRowsDone) => {
    await upgradeDatabase(database, dataDir);
    await inTransaction(database.direct, async (client) => {
      await rebuildStandings(client, onRowsDone);
      await rebuildSummaries(client);
    });
  });
  console.log("Rebuilt every leaderboard and teacher's table.");
}

/** Refuses a data directory that holds no database, since the folder is probably the wrong one. */
function requireData(dataDir: string): void {
  if (findDatabaseUrl(process.env, POOLED_NAMES) || existsSync(join(dataDir, "postgres"))) return;
  throw new OperatorError(
    `There is no MARK data in ${dataDir}. Pass --data-dir, or set DATABASE_URL.`,
  );
}

/** Opens the database for some work, printing progress now and then and the totals at the end. */
async function maintain(
  dataDir: string,
  work: (database: OpenDatabase, onRowsDone: OnRowsDone) => Promise<void>,
): Promise<void> {
  const database = await openDatabase(dataDir, process.env);
  const lines = new Map<string, string>();
  let latest = "Working";
  const ticker = setInterval(() => console.log(`${latest}…`), PROGRESS_EVERY_MS);
  try {
    await work(database, (what, rows) => {
      latest = `${what}: ${rows.toLocaleString("en")}`;
      lines.set(what, latest);
    });
  } finally {
    clearInterval(ticker);
    await database.close();
  }
  for (const line of lines.values()) console.log(line);
}
