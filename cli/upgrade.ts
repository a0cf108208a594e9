import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type pg from "pg";
import { inTransaction } from "../lib/server/database/bulk";
import { migrationsIn, refuseNewerDatabase } from "../lib/server/database/migrate";
import { versionOf } from "./backup/format";
import { saveRows, wouldSpoilBackup } from "./backup/write";
import { migrateDatabase, MIGRATIONS, type OpenDatabase } from "./database";
import { writePrivateFile } from "./disk";

/** The backup, in the data folder, that an operator restores to roll back an upgrade. */
export const UPGRADE_BACKUP: string = "before-upgrade.jsonl";

// This file exists while an upgrade is under way, and holds the version that it began from.
const UNDER_WAY: string = "upgrading";

/** Brings a database's schema up to date. An embedded one is backed up first, since nobody else does that. */
export async function upgradeDatabase(
  { direct, embedded }: OpenDatabase,
  dataDir: string,
  report: (line: string) => void = console.log,
): Promise<void> {
  if (!embedded) return migrateDatabase(direct, report);
  await inTransaction(direct, (client) => backUpIfOutdated(client, dataDir, report));
  await migrateDatabase(direct, report);
  rmSync(join(dataDir, UNDER_WAY), { force: true });
}

/** Backs up a database that an earlier release has used, in place of the last upgrade's backup. */
async function backUpIfOutdated(
  client: pg.Client,
  dataDir: string,
  report: (line: string) => void,
): Promise<void> {
  await refuseNewerDatabase(client, MIGRATIONS);
  const version = await versionOf(client);
  if (version === 0 || version === migrationsIn(MIGRATIONS).length) return;
  const file = join(dataDir, UPGRADE_BACKUP);
  // An operator who is rolling back may have made an empty database, and not yet restored that
  // file.
  if (await wouldSpoilBackup(client, file)) return;
  // The earlier release couldn't restore a half-upgraded database, so the first attempt's backup stays.
  if (!existsSync(file) || !isHalfUpgraded(dataDir, version)) {
    await saveRows(client, file, () => {});
    writePrivateFile(join(dataDir, UNDER_WAY), String(version));
  }
  report(`The data from before this upgrade is backed up in ${file}`);
}

/** Says whether an upgrade stopped after applying some of its migrations. */
function isHalfUpgraded(dataDir: string, version: number): boolean {
  const marker = join(dataDir, UNDER_WAY);
  return existsSync(marker) && Number(readFileSync(marker, "utf8")) < version;
}
