import { spawn } from "node:child_process";
import { once } from "node:events";
import fs, {
  cpSync,
  existsSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import pg from "pg";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { writeBackup } from "@/cli/backup/write";
import { keptSecret } from "@/cli/data-dir";
import { migrateDatabase } from "@/cli/database";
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

/** Records the inode of everything that is flushed, and the new name of everything that is renamed. */
function watchDisk() {
  const events = [];
  const { fsyncSync, renameSync } = fs;
  onTestFinished(() => vi.restoreAllMocks());
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    fsyncSync(descriptor);
    events.push(fs.fstatSync(descriptor).ino);
  });
  vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    const paths = statSync(from).isDirectory() ? [from, ...entriesUnder(from)] : [from];
    events.push({ to, unflushed: paths.filter((path) => !events.includes(statSync(path).ino)) });
    renameSync(from, to);
  });
  return events;
}

test("each commit is flushed to the log before it is confirmed, and a read flushes nothing", async () => {
  const { dataDir, folder } = copyOfData();
  const database = await startEmbedded(dataDir);
  const client = new pg.Client(database.url);
  onTestFinished(() => client.end().then(database.close));
  await client.connect();
  const events = watchDisk();
  const logFiles = entriesUnder(join(folder, "pg_wal")).map((file) => statSync(file).ino);
  const logFlushes = () => events.filter((inode) => logFiles.includes(inode)).length;
  for (let commits = 1; commits <= 50; commits++) {
    await client.query("UPDATE kept SET n = $1", [commits]);
    expect(logFlushes()).toBe(commits);
    await client.query("SELECT n FROM kept");
  }
  expect(logFlushes()).toBe(50);
});

test("a new database, a secret and a backup are flushed, then renamed, and then their folder is flushed", async () => {
  const parent = scratchFolder();
  const dataDir = join(parent, "data");
  const events = watchDisk();
  const expectInPlace = (name) => {
    const at = events.findIndex(({ to }) => to === join(dataDir, name));
    expect([events[at].unflushed, events[at + 1]]).toEqual([[], statSync(dataDir).ino]);
  };
  const database = await startEmbedded(dataDir);
  onTestFinished(database.close);
  expect(events[0]).toBe(statSync(parent).ino);
  expectInPlace("postgres");
  keptSecret(dataDir, "auth-secret");
  expectInPlace("auth-secret");
  await migrateDatabase(database, () => {});
  await writeBackup(database, join(dataDir, "backup.jsonl"), () => {});
  expectInPlace("backup.jsonl");
});

test("only a program that has this start's password can connect", async () => {
  const database = await startEmbedded(copyOfData().dataDir);
  onTestFinished(database.close);
  const { port, password: right } = new URL(database.url);
  const send = (bytes) => text(connect(Number(port), "127.0.0.1").end(bytes));
  const idle = Array.from({ length: 20 }, () => connect(Number(port), "127.0.0.1"));
  onTestFinished(() => idle.forEach((socket) => socket.destroy()));
  for (const password of ["postgres", right.slice(1), `${right.slice(1)}x`]) {
    const { href } = Object.assign(new URL(database.url), { password });
    await expect(query(href, "DROP TABLE kept")).rejects.toThrow("Connection terminated");
  }
  for (const bytes of ["Q\0\0\0\x14DROP TABLE kept\0", "GET / HTTP/1.1\r\n\r\n", "\0"]) {
    expect(await send(bytes)).toBe("");
  }
  expect(await query(database.url, "SELECT n FROM kept")).toEqual([{ n: 1 }]);
});

test.runIf(process.platform === "linux")(
  "a folder that another container has locked is refused",
  async () => {
    const { dataDir } = copyOfData();
    const other = spawn("flock", [join(dataDir, "lock"), "-c", "echo locked; cat"]);
    await once(other.stdout, "data");
    await expect(startEmbedded(dataDir)).rejects.toThrow("already running");
    other.stdin.end();
    await once(other, "exit");
    const database = await startEmbedded(dataDir);
    onTestFinished(database.close);
    expect(await once(spawn("flock", ["-n", join(dataDir, "lock"), "true"]), "exit")).toEqual([
      1,
      null,
    ]);
  },
);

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
