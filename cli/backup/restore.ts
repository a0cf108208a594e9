import pg from "pg";
import { BATCH, inTransaction, type OnRowsDone, type Target } from "../../lib/server/database/bulk";
import { OperatorError } from "../../lib/server/operator-error";
import { rebuildStandings } from "../../lib/server/standings/rebuild";
import { COPIED, linesOf, tableLine, verifyBackup, versionOf } from "./format";

/** Some of one table's rows, each still a line of JSON. */
type Batch = { table: string; rows: string[] };

/** Loads a backup into a database with no accounts: all of it, or nothing. */
export async function restoreBackup(
  target: Target,
  file: string,
  onRowsDone: OnRowsDone,
): Promise<void> {
  await inTransaction(target, async (client) => {
    await verifyBackup(file, await versionOf(client));
    await requireNoAccounts(client);
    // A new site's first visitors must not block its restore.
    const { rowCount } = await client.query(`DELETE FROM "Player"`);
    await client.query(`DELETE FROM "Duel"`); // A duel outlives its players, and its id might be needed.
    if (rowCount) onRowsDone("Guests of this database removed", rowCount);
    const loaded = new Map<string, number>();
    for await (const batch of batchesIn(file)) {
      await insertBatch(client, batch);
      loaded.set(batch.table, (loaded.get(batch.table) ?? 0) + batch.rows.length);
      onRowsDone(`${batch.table}s restored`, loaded.get(batch.table)!);
    }
    await rebuildStandings(client, onRowsDone);
    for (const table of COPIED) await continueIds(client, table);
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

/** Reads a verified backup's rows in batches. */
async function* batchesIn(file: string): AsyncGenerator<Batch> {
  let table: string | undefined;
  const rows: string[] = [];
  for await (const line of linesOf(file)) {
    const next = COPIED.find((name) => line === tableLine(name));
    const isRow = !next && !/^\{"sha256":"\w+"\}$/.test(line);
    if (table && isRow) rows.push(line);
    if (table && (!isRow || rows.length === BATCH)) yield { table, rows: rows.splice(0) };
    table = next ?? table;
  }
}

/** Stores a batch in one statement. Columns that are newer than the backup get their defaults. */
async function insertBatch(client: pg.Client, { table, rows }: Batch): Promise<void> {
  if (!rows[0]) return;
  const columns = Object.keys(JSON.parse(rows[0])).map(pg.escapeIdentifier).join();
  await client.query(
    `INSERT INTO "${table}" (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::"${table}", $1)`,
    [`[${rows.join()}]`],
  );
}

/** Makes each of a table's serial columns go on from the values restored. */
async function continueIds(client: pg.Client, table: string): Promise<void> {
  const { rows } = await client.query<{ name: string; sequence: string | null }>(
    `SELECT attname AS name, pg_get_serial_sequence('"${table}"', attname) AS sequence
     FROM pg_attribute WHERE attrelid = '"${table}"'::regclass AND NOT attisdropped AND attnum > 0`,
  );
  for (const { name, sequence } of rows.filter(({ sequence }) => sequence)) {
    await client.query(`SELECT setval($1, max("${name}")) FROM "${table}"`, [sequence]);
  }
}
