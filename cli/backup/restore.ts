import pg from "pg";
import { renewGreekKeys } from "../../lib/server/account/renew-keys";
import { adoptGuests, PUPILS_BACKUP_VERSION } from "../../lib/server/classes/adopt-guests";
import { retireDeletedIds } from "../../lib/server/classes/retired-ids";
import { BATCH, inTransaction, type OnRowsDone, type Target } from "../../lib/server/database/bulk";
import { OperatorError } from "../../lib/server/operator-error";
import { rebuildSummaries } from "../../lib/server/progress/rebuild";
import { rebuildStandings } from "../../lib/server/scores/rebuild";
import { COPIED, linesOf, pluralOf, tableLine, verifyBackup, versionOf } from "./format";
import { inTodaysShape, TEACHERS_BACKUP_VERSION, type Batch } from "./older-rows";

const CHECKSUM_LINE: RegExp = /^\{"sha256":"\w+"\}$/;

/** Loads a backup into a database with no accounts: all of it, or nothing. */
export async function restoreBackup(
  target: Target,
  file: string,
  onRowsDone: OnRowsDone,
): Promise<void> {
  await inTransaction(target, async (client) => {
    const version = await verifyBackup(file, await versionOf(client));
    await requireNoAccounts(client);
    await removeGuests(client, onRowsDone);
    await loadRows(client, file, version, onRowsDone);
    await renewGreekKeys(client);
    if (version < PUPILS_BACKUP_VERSION) await adoptGuests(client);
    await rebuildStandings(client, onRowsDone);
    await rebuildSummaries(client);
    for (const table of COPIED) await continueIds(client, table);
    await retireDeletedIds(client);
  });
}

/** Refuses a database that is in use, and keeps anyone from signing up meanwhile. */
async function requireNoAccounts(client: pg.Client): Promise<void> {
  await client.query(`LOCK "Player" IN EXCLUSIVE MODE`);
  const { rowCount } = await client.query(`SELECT 1 FROM "Player" WHERE NOT guest LIMIT 1`);
  if (rowCount) {
    throw new OperatorError(
      "This database already has accounts. Restore into an empty database, or a new --data-dir.",
    );
  }
}

/** Removes the guests who have already visited a new site, so that they can't block its restore. */
async function removeGuests(client: pg.Client, onRowsDone: OnRowsDone): Promise<void> {
  const { rowCount } = await client.query(`DELETE FROM "Player"`);
  // Deleting a player leaves their duels behind, and the backup's duels may need the same ids.
  await client.query(`DELETE FROM "Duel"`);
  if (rowCount) onRowsDone("Guests of this database removed", rowCount);
}

/** Stores all of a verified backup's rows. */
async function loadRows(
  client: pg.Client,
  file: string,
  version: number,
  onRowsDone: OnRowsDone,
): Promise<void> {
  const totals = new Map<string, number>();
  // A pupil refers to a class, which comes later in the file.
  await client.query("SET CONSTRAINTS ALL DEFERRED");
  for await (const batch of batchesIn(file)) {
    const reshaped = version < TEACHERS_BACKUP_VERSION ? inTodaysShape(batch) : [batch];
    for (const rows of reshaped) await insertBatch(client, rows);
    const total = (totals.get(batch.table) ?? 0) + batch.rows.length;
    totals.set(batch.table, total);
    onRowsDone(`${pluralOf(batch.table)} restored`, total);
  }
  await client.query("SET CONSTRAINTS ALL IMMEDIATE");
}

/** Reads a verified backup's rows in batches. A table's last batch may be empty. */
async function* batchesIn(file: string): AsyncGenerator<Batch> {
  let batch: Batch | undefined;
  for await (const line of linesOf(file)) {
    const table = COPIED.find((name) => line === tableLine(name));
    if (table || CHECKSUM_LINE.test(line)) {
      if (batch) yield batch;
      batch = table ? { table, rows: [] } : undefined;
    } else if (batch) {
      batch.rows.push(line);
      if (batch.rows.length === BATCH) {
        yield batch;
        batch = { table: batch.table, rows: [] };
      }
    }
  }
}

/** Stores a batch in one statement. Columns that are newer than the backup get their defaults. */
async function insertBatch(client: pg.Client, { table, rows }: Batch): Promise<void> {
  const [firstRow] = rows;
  if (!firstRow) return;
  const columns = Object.keys(JSON.parse(firstRow)).map(pg.escapeIdentifier).join();
  await client.query(
    `INSERT INTO "${table}" (${columns})
     SELECT ${columns}
     FROM json_populate_recordset(NULL::"${table}", $1)`,
    [`[${rows.join()}]`],
  );
}

/** Moves the sequence of each of a table's serial columns past the restored values. */
async function continueIds(client: pg.Client, table: string): Promise<void> {
  // Returns each of the table's columns, with its sequence if it has one.
  const { rows: columns } = await client.query<{ name: string; sequence: string | null }>(
    `SELECT attname AS name, pg_get_serial_sequence('"${table}"', attname) AS sequence
     FROM pg_attribute
     WHERE attrelid = to_regclass('"${table}"') AND NOT attisdropped AND attnum > 0`,
  );
  for (const { name, sequence } of columns) {
    if (!sequence) continue;
    await client.query(`SELECT setval($1, max("${name}")) FROM "${table}"`, [sequence]);
  }
}
