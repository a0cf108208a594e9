import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { connect as dial, createServer } from "node:net";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeBackup } from "@/cli/backup/write";
import { MIGRATIONS } from "@/cli/database";
import { run } from "@/cli/setup/project.mjs";
import { connect } from "@/lib/server/database/client";
import { checkHealth } from "@/lib/server/database/health";
import { LATEST_MIGRATION } from "@/lib/server/database/history";
import { migrate } from "@/lib/server/database/migrate";
import { freePort, isolatedEnv, scratchFolder } from "@/scripts/harness/processes";
import { query, scratchDatabase } from "@/scripts/harness/scratch-database";
import { SERVER_URL } from "../support/world";

const names = readdirSync(MIGRATIONS)
  .filter((name) => /^\d/.test(name))
  .sort();

async function emptyDatabase() {
  const database = await scratchDatabase(SERVER_URL);
  onTestFinished(() => database.close());
  return database;
}

async function healthOf(url) {
  const db = connect(url, { poolSize: 1 });
  return checkHealth(db).finally(() => db.$disconnect());
}

test("health follows the schema, and migrating twice does nothing more", async () => {
  const database = await emptyDatabase();
  expect(LATEST_MIGRATION).toBe(names.at(-1));
  expect(await healthOf(database.url)).toBe("schema-out-of-date");
  expect(await migrate(database, MIGRATIONS)).toEqual(names);
  expect(await migrate(database, MIGRATIONS)).toEqual([]);
  expect(await healthOf(database.url)).toBe("ok");
  await query(database.url, "DELETE FROM _prisma_migrations");
  expect(await healthOf(database.url)).toBe("schema-out-of-date");
});

test("an unreachable database is reported and logged", async () => {
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => log.mockRestore());
  expect(await healthOf(`postgresql://mark:hunter2@127.0.0.1:${await freePort()}/mark`)).toBe(
    "database-unreachable",
  );
  expect(log.mock.calls.join()).toMatch(/^\{"level":"error"/);
  expect(log.mock.calls.join()).not.toContain("hunter2");
});

test("a role that doesn't own the tables is named, and can't make an empty backup", async () => {
  const database = await emptyDatabase();
  await migrate(database, MIGRATIONS);
  // Postgres's own roles: one may read no table, and one any table, subject to row security.
  for (const role of ["pg_monitor", "pg_read_all_data"]) {
    const url = new URL(database.url);
    url.searchParams.set("options", `-c role=${role}`);
    // The embedded engine ignores a connection's options, but all share its one session.
    if (!SERVER_URL) await query(database.url, `SET ROLE ${role}`);
    expect(await healthOf(url.href)).toBe("role-does-not-own-tables");
    await expect(
      writeBackup({ url: url.href }, join(scratchFolder(), "backup"), () => {}),
    ).rejects.toThrow(/permission denied|tables' owner/);
  }
});

test("a migration tries again when a waking database drops its first connection", async () => {
  const database = await emptyDatabase();
  const { host, port } = new pg.Client(database.url);
  let connections = 0;
  const relay = createServer((socket) => {
    if (++connections === 1) return socket.destroy();
    const server = host.startsWith("/") ? dial(`${host}/.s.PGSQL.${port}`) : dial(port, host);
    socket.pipe(server).pipe(socket);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  const url = Object.assign(new URL(database.url), { host: `127.0.0.1:${relay.address().port}` });
  expect(await migrate({ url: url.href }, folderOf({ 1: "SELECT 1" }))).toEqual(["1"]);
  // The one that was dropped, one to read the history, and one for the migration.
  expect(connections).toBe(3);
});

function folderOf(migrations) {
  const folder = scratchFolder();
  for (const [name, sql] of Object.entries(migrations)) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, "migration.sql"), sql);
  }
  return folder;
}

test("a migration that fails leaves nothing behind, and those before it stay", async () => {
  const database = await emptyDatabase();
  const one = "CREATE TABLE one ()";
  const two = "CREATE TABLE two ()";
  await expect(
    migrate(database, folderOf({ 1: one, 2: `${two}; SELECT nonsense` })),
  ).rejects.toThrow(/2 failed, and changed nothing.*nonsense/);
  expect(await migrate(database, folderOf({ 1: one, 2: two }))).toEqual(["2"]);
});

test("after a skipped release, one migration can use the enum value that another adds", async () => {
  const database = await emptyDatabase();
  const first = { 1: "CREATE TYPE kind AS ENUM ('old')" };
  await migrate(database, folderOf(first));
  const later = { 2: "ALTER TYPE kind ADD VALUE 'new'", 3: "SELECT 'new'::kind" };
  expect(await migrate(database, folderOf({ ...first, ...later }))).toEqual(["2", "3"]);
});

test("an applied migration may change its line endings, and nothing else", async () => {
  const database = await emptyDatabase();
  await migrate(database, folderOf({ 1: "SELECT 1;\n", 2: "SELECT 2;\r\n" }));
  expect(await migrate(database, folderOf({ 1: "SELECT 1;\r\n", 2: "SELECT 2;\n" }))).toEqual([]);
  await expect(
    migrate(database, folderOf({ 1: "SELECT 0;\n", 2: "SELECT 2;\n", 3: "CREATE TABLE t ()" })),
  ).rejects.toThrow(/Migration 1 .*edited after it was applied/);
  expect(await query(database.url, "SELECT to_regclass('t') AS t")).toEqual([{ t: null }]);
});

test("Prisma's CLI agrees that the migrations are applied and match the schema", async () => {
  const database = await emptyDatabase();
  await migrate(database, MIGRATIONS);
  // Prisma's engine takes a socket's folder as a parameter, not as the host.
  const DATABASE_URL = database.url.replace(/@(%2F[^:]+)(.*)/, "@localhost$2&host=$1");
  const prisma = (args) =>
    run(
      "prisma",
      process.execPath,
      ["node_modules/prisma/build/index.js", "migrate", ...args.split(" ")],
      { env: isolatedEnv({ DATABASE_URL }) },
    );
  expect(await prisma("diff --from-config-datasource --to-schema prisma/schema.prisma")).toContain(
    "No difference",
  );
  expect(
    await query(
      database.url,
      "SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND NOT rowsecurity",
    ),
  ).toEqual([]);
  await query(database.url, "DEALLOCATE ALL"); // The embedded engine's one session outlives the CLI.
  expect(await prisma("status")).toContain("up to date");
});
