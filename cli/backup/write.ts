import { createHash } from "node:crypto";
import { createWriteStream, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type pg from "pg";
import {
  batchesOf,
  inTransaction,
  type OnRowsDone,
  type Target,
} from "../../lib/server/database/bulk";
import { refuseNewerDatabase } from "../../lib/server/database/migrate";
import { causeOf } from "../../lib/server/errors";
import { OperatorError } from "../../lib/server/operator-error";
import { MIGRATIONS } from "../database";
import { putInPlace } from "../disk";
import {
  checksumLine,
  COPIED,
  findTable,
  headerLine,
  pluralOf,
  tableLine,
  versionOf,
} from "./format";

/**
 * Writes a backup from one snapshot of the database. Refuses if the backup would be incomplete, or
 * would overwrite a file when the database has no accounts.
 */
export function writeBackup(target: Target, file: string, onRowsDone: OnRowsDone): Promise<void> {
  return inTransaction(target, async (client) => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    await requireVisibleData(client);
    // A newer database may have tables that this release would leave out.
    await refuseNewerDatabase(client, MIGRATIONS);
    if (await wouldSpoilBackup(client, file)) {
      throw new OperatorError(
        `This database has no accounts, so ${file} was not replaced. Check --data-dir and DATABASE_URL.`,
      );
    }
    await saveRows(client, file, onRowsDone);
  });
}

/** Writes every row that a backup holds. The file gets its name only once it is whole and on disk. */
export async function saveRows(
  client: pg.Client,
  file: string,
  onRowsDone: OnRowsDone,
): Promise<void> {
  const draft = `${file}.partial`;
  try {
    const text = withChecksum(dump(client, onRowsDone));
    await pipeline(text, createWriteStream(draft, { mode: 0o600 }));
    putInPlace(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw new OperatorError(`Can't write ${file} (${causeOf(error)}).`);
  }
}

/** Refuses a role from which row security hides the data: its backup would be empty. */
async function requireVisibleData(client: pg.Client): Promise<void> {
  // To such a role every table looks empty, including the history of migrations.
  const version = await versionOf(client);
  if (version === 0) {
    throw new OperatorError(
      "This role can see no MARK data. Check DATABASE_URL, and connect as the tables' owner.",
    );
  }
}

/** Says whether a file would be replaced with the backup of a database that has no accounts. */
export async function wouldSpoilBackup(client: pg.Client, file: string): Promise<boolean> {
  // Returns a row if there is an account. Guests don't count, since any visitor becomes one. The
  // row is read as JSON because a version 1 database has no `guest` column.
  const { rowCount } = await client.query(
    `SELECT 1
     FROM "Player" player
     WHERE NOT to_jsonb(player) @> '{"guest": true}'
     LIMIT 1`,
  );
  if (rowCount) return false;
  const existing = statSync(file, { throwIfNoEntry: false });
  return Boolean(existing?.size);
}

/** Yields the backup's text, a batch of rows at a time. */
async function* dump(client: pg.Client, onRowsDone: OnRowsDone): AsyncGenerator<string> {
  const version = await versionOf(client);
  yield `${headerLine(version)}\n`;
  for (const name of COPIED) {
    // A backup taken just before an upgrade finds the newest tables missing.
    const table = await findTable(client, name);
    if (table) yield* dumpTable(client, { name, table }, onRowsDone);
  }
}

/** Yields the line that names a table, and then its rows. */
async function* dumpTable(
  client: pg.Client,
  { name, table }: { name: string; table: string },
  onRowsDone: OnRowsDone,
): AsyncGenerator<string> {
  yield `${tableLine(name)}\n`;
  // Returns each row as a line of JSON, in the order of the table's first column.
  const sql = `
    SELECT row_to_json(sorted)::text AS line
    FROM (SELECT * FROM "${table}" ORDER BY 1) sorted`;
  let saved = 0;
  onRowsDone(`${pluralOf(name)} saved`, saved);
  for await (const rows of batchesOf<{ line: string }>(client, sql)) {
    yield rows.map(({ line }) => `${line}\n`).join("");
    saved += rows.length;
    onRowsDone(`${pluralOf(name)} saved`, saved);
  }
}

/** Passes text on, and adds its checksum at the end. */
async function* withChecksum(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  yield `${checksumLine(hash.digest("hex"))}\n`;
}
