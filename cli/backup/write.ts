import { createHash } from "node:crypto";
import { createWriteStream, statSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import type pg from "pg";
import {
  batchesOf,
  inTransaction,
  type OnRowsDone,
  type Target,
} from "../../lib/server/database/bulk";
import { causeOf } from "../../lib/server/errors";
import { OperatorError } from "../../lib/server/operator-error";
import { checksumLine, COPIED, headerLine, tableLine, versionOf } from "./format";

/** Saves one snapshot of the database. The file gets its name only once it is whole. */
export function writeBackup(target: Target, file: string, onRowsDone: OnRowsDone): Promise<void> {
  const draft = `${file}.partial`;
  return inTransaction(target, async (client) => {
    await client.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
    await requireContent(client, file);
    try {
      await pipeline(
        withChecksum(dump(client, onRowsDone)),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      );
      await rename(draft, file);
    } catch (error) {
      await rm(draft, { force: true });
      throw new OperatorError(`Can't write ${file} (${causeOf(error)}).`);
    }
  });
}

/** Refuses to save what a role can't see, or to put an empty backup in a file's place. */
async function requireContent(client: pg.Client, file: string): Promise<void> {
  // Row security shows other roles empty tables, the history of migrations among them.
  if ((await versionOf(client)) === 0) {
    throw new OperatorError("This role can't see MARK's data. Connect as the tables' owner.");
  }
  // One tap makes a guest, so only accounts count. A version 1 database has no such column.
  const accounts = `SELECT 1 FROM "Player" p WHERE NOT to_jsonb(p) @> '{"guest": true}' LIMIT 1`;
  const { rowCount } = await client.query(accounts);
  if (rowCount || !statSync(file, { throwIfNoEntry: false })?.size) return;
  throw new OperatorError(
    `This database has no accounts, so ${file} was not replaced. Check --data-dir and DATABASE_URL.`,
  );
}

/** Yields the backup's text, a batch of rows at a time. */
async function* dump(client: pg.Client, onRowsDone: OnRowsDone): AsyncGenerator<string> {
  yield `${headerLine(await versionOf(client))}\n`;
  for (const table of COPIED) {
    // A backup taken just before an upgrade finds the newest tables missing.
    const absent = await client.query(`SELECT 1 WHERE to_regclass('"${table}"') IS NULL`);
    if (absent.rowCount) continue;
    yield `${tableLine(table)}\n`;
    const sql = `SELECT row_to_json(t)::text AS line FROM (SELECT * FROM "${table}" ORDER BY 1) t`;
    let saved = 0;
    onRowsDone(`${table}s saved`, saved);
    for await (const rows of batchesOf<{ line: string }>(client, sql)) {
      yield rows.map(({ line }) => `${line}\n`).join("");
      onRowsDone(`${table}s saved`, (saved += rows.length));
    }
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
