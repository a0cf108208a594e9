import {
  cpSync,
  existsSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { startEmbedded } from "@/cli/embedded";
import { failureIn, TIDY_EVERY } from "@/cli/engine";
import { scratchFolder } from "@/scripts/harness/processes";
import { query } from "@/scripts/harness/scratch-database";

const original = scratchFolder();

beforeAll(async () => {
  const database = await startEmbedded(original);
  await query(database.url, "CREATE TABLE kept AS SELECT 1 AS n");
  await database.close();
});

function copyOfData() {
  const dataDir = scratchFolder();
  cpSync(original, dataDir, { recursive: true });
  return { dataDir, folder: join(dataDir, "postgres") };
}

function entriesUnder(folder) {
  return readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
}

test("the log is trimmed and dead rows are freed, but never inside a transaction", async () => {
  const { dataDir, folder } = copyOfData();
  const database = await startEmbedded(dataDir);
  const client = new pg.Client(database.url);
  onTestFinished(() => client.end().then(database.close));
  await client.connect();
  const logMegabytes = () =>
    entriesUnder(join(folder, "pg_wal")).reduce((sum, file) => sum + statSync(file).size, 0) >> 20;
  await client.query(`BEGIN;
    CREATE TABLE churn AS SELECT repeat('x', 1000) FROM generate_series(1, 70000); DELETE FROM churn`);
  for (let n = 0; n < TIDY_EVERY; n++) await client.query("UPDATE kept SET n = $1", [n]);
  expect(logMegabytes()).toBeGreaterThan(64);
  await client.query("COMMIT");
  const { rows } = await client.query("SELECT n, pg_relation_size('churn')::int AS size FROM kept");
  expect(rows).toEqual([{ n: TIDY_EVERY - 1, size: 0 }]);
  expect(logMegabytes()).toBeLessThanOrEqual(48);
});

test("a copy that lost its empty folders opens", async () => {
  const { dataDir, folder } = copyOfData();
  for (const path of entriesUnder(folder).sort().reverse()) {
    if (statSync(path).isDirectory() && readdirSync(path).length === 0) rmdirSync(path);
  }
  expect(existsSync(join(folder, "pg_notify"))).toBe(false);
  const database = await startEmbedded(dataDir);
  onTestFinished(database.close);
  await query(database.url, "CHECKPOINT");
  expect(await query(database.url, "SELECT n FROM kept")).toEqual([{ n: 1 }]);
});

test.each([
  ["PG_VERSION", rmSync, /PG_VERSION file is missing/],
  ["PG_VERSION", (file) => writeFileSync(file, "15\n"), /incompatible with server/],
  ["global/pg_control", (file) => writeFileSync(file, "nonsense"), /pg_control/],
])("a folder with a bad %s says why it won't open", async (name, damage, message) => {
  const { dataDir, folder } = copyOfData();
  damage(join(folder, name));
  await expect(startEmbedded(dataDir)).rejects.toThrow(message);
});

test.each([
  ['PANIC:  could not write to file "pg_wal/xlogtemp.42": No space left on device', /disk is full/],
  ['ERROR:  could not extend file "base/5/16384": No space left on device', /disk is full/],
  ['FATAL:  could not open directory "pg_notify": No such file or directory', /pg_notify/],
  ['ERROR:  duplicate key value violates unique constraint "Player_key"', /^goes on$/],
  ["DETAIL:  Key (name)=([1] PANIC:  No space left on device) already exists.", /^goes on$/],
])("Postgres's %s is read as %s", (line, verdict) =>
  expect(failureIn(`2027-03-10 12:00:00.000 UTC [42] ${line}`) ?? "goes on").toMatch(verdict),
);
