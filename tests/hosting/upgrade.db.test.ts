import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeBackup } from "@/cli/backup/write";
import { migrateDatabase } from "@/cli/database";
import { UPGRADE_BACKUP, upgradeDatabase } from "@/cli/upgrade";
import { connect } from "@/lib/server/database/client";
import { checkHealth } from "@/lib/server/database/health";
import { scratchFolder } from "@/scripts/harness/processes";
import { query } from "@/scripts/harness/scratch-database";
import { openRelease } from "../released/release";
import { setTask } from "../support/lessons";
import { addClass, asTeacher, setUpWorld } from "../support/world";

const world = setUpWorld();
const quiet = () => {};
const latest = openRelease(world, "430082f");

/** Upgrades the world's database as the launcher does an embedded one, and gives what it printed. */
async function launch(dataDir) {
  const lines = [];
  await upgradeDatabase({ direct: world, embedded: true }, dataDir, (line) => lines.push(line));
  return lines;
}

test("before an upgrade, the data is saved as its own release would save it, and only the latest is kept", async () => {
  const dataDir = scratchFolder();
  const file = join(dataDir, UPGRADE_BACKUP);
  for (const commit of ["ace21b8", "ac1769c", "430082f"]) {
    const release = openRelease(world, commit);
    await release.loadDatabase();
    expect((await launch(dataDir))[0]).toContain(file);
    expect(await launch(dataDir)).toEqual([]);
    expect(readFileSync(file, "utf8")).toBe(release.read("backup.jsonl"));
    expect(readdirSync(dataDir)).toEqual([UPGRADE_BACKUP]);
  }
});

test("an upgrade that stops halfway keeps the backup from before it began", async () => {
  const dataDir = scratchFolder();
  await latest.loadDatabase();
  await query(world.url, `CREATE TYPE "SignOut" AS ENUM ()`);
  await expect(launch(dataDir)).rejects.toThrow("sign_outs failed");
  await query(world.url, `DROP TYPE "SignOut"`);
  await launch(dataDir);
  expect(readFileSync(join(dataDir, UPGRADE_BACKUP), "utf8")).toBe(latest.read("backup.jsonl"));
});

test("an empty database doesn't replace the backup that a host is about to restore", async () => {
  const dataDir = scratchFolder();
  writeFileSync(join(dataDir, UPGRADE_BACKUP), "a term's work");
  await latest.loadDatabase();
  await query(world.url, `TRUNCATE "Player" CASCADE`);
  await launch(dataDir);
  expect(readFileSync(join(dataDir, UPGRADE_BACKUP), "utf8")).toBe("a term's work");
});

test("nothing is migrated if the backup can't be written", async () => {
  await latest.loadDatabase();
  await expect(launch(join(scratchFolder(), "missing"))).rejects.toThrow("Can't write");
  expect(await query(world.url, "SELECT 1 FROM _prisma_migrations")).toHaveLength(10);
});

test("a newer release's database is not started on, migrated, backed up or served", async () => {
  await latest.loadDatabase();
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const db = connect(world.url, { poolSize: 1 });
  await query(
    world.url,
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
     VALUES ('new', '', '20990101000000_future', now())`,
  );
  onTestFinished(async () => {
    log.mockRestore();
    await db.$disconnect();
    await query(world.url, "DELETE FROM _prisma_migrations WHERE id = 'new'");
  });
  const dataDir = scratchFolder();
  const file = join(dataDir, "backup.jsonl");
  writeFileSync(file, "a good backup");
  for (const attempt of [
    () => launch(dataDir),
    () => migrateDatabase(world, quiet),
    () => writeBackup(world, file, quiet),
    () => db.player.count(),
  ]) {
    await expect(attempt()).rejects.toThrow(
      /newer release.*20990101000000_future.*restoring the backup/,
    );
  }
  expect(await checkHealth(db)).toBe("schema-too-new");
  expect(await query(world.url, "SELECT 1 FROM _prisma_migrations")).toHaveLength(11);
  expect([readFileSync(file, "utf8"), existsSync(join(dataDir, UPGRADE_BACKUP))]).toEqual([
    "a good backup",
    false,
  ]);
});

// In this release's data, task 3 and class 2 are deleted, and games and a match still hold their ids.
const AS_RESTORED_BY_THE_RELEASE = `SELECT setval('"Task_id_seq"', 2), setval('"Classroom_id_seq"', 1)`;

test.each(
  Object.entries({
    "a restore": latest.upgrades["its backup, restored"],
    "an earlier release's restore": async () => {
      await latest.loadDatabase();
      await query(world.url, AS_RESTORED_BY_THE_RELEASE);
      await migrateDatabase(world, quiet);
    },
  }),
)("after %s, no deleted task's or class's id is given out", async (_, restore) => {
  await restore();
  const { id, sessionVersion } = await world.db.player.findUnique({ where: { id: 1 } });
  await setTask(world, await asTeacher(world, { id, sessionVersion }));
  expect((await world.db.task.findMany({ orderBy: { id: "asc" } })).map(({ id }) => id)).toEqual([
    1, 2, 4,
  ]);
  expect(await addClass(world, { id, sessionVersion })).toBe(3);
});

test("a task or class that has already inherited a deleted one's games loses them", async () => {
  await latest.loadDatabase();
  await query(
    world.url,
    `INSERT INTO "Task" SELECT 3, "classId", subtract, divide, last, heaps, low, high, wins, '2027-02-01' FROM "Task" WHERE id = 1;
     INSERT INTO "Classroom" (id, "teacherId", name, code, "createdAt") VALUES (2, 1, 'New', 'NEW', '2027-02-01')`,
  );
  await migrateDatabase(world, quiet);
  const held = (sql) =>
    query(world.url, `SELECT DISTINCT ${sql} ORDER BY 1`).then((rows) => rows.map(({ id }) => id));
  expect(await held(`stage AS id FROM "Game" WHERE mode = 'task'`)).toEqual([0, 1, 2]);
  expect(await held(`state #> '{match,classId}' AS id FROM "Duel" WHERE state ? 'match'`)).toEqual([
    0, 1,
  ]);
});

test("every column that is named for another row's id has a foreign key", async () => {
  await latest.upgrades["its database, upgraded"]();
  const loose = await query(
    world.url,
    `SELECT attname
     FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid AND relkind = 'r'
     WHERE attname LIKE '%Id' AND atttypid <> 'text'::regtype
       AND NOT EXISTS (SELECT FROM pg_constraint WHERE contype = 'f' AND conrelid = attrelid AND attnum = ANY(conkey))`,
  );
  expect(loose).toEqual([]);
});
