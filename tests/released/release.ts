import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { restoreBackup } from "@/cli/backup/restore";
import { writeBackup } from "@/cli/backup/write";
import { migrateDatabase, MIGRATIONS } from "@/cli/database";
import { migrate } from "@/lib/server/database/migrate";
import { scratchFolder } from "@/scripts/harness/processes";
import { query } from "@/scripts/harness/scratch-database";

const EMPTY_THE_DATABASE = "DROP SCHEMA public CASCADE; CREATE SCHEMA public";
const quiet = () => {};

/** The files that one released commit wrote, and every way that a host brings them to today's code. */
export function openRelease(world, commit) {
  const pathOf = (name) => join(import.meta.dirname, commit, name);
  const read = (name) => readFileSync(pathOf(name), "utf8");
  const loadDatabase = () => query(world.url, `${EMPTY_THE_DATABASE}; ${read("database.sql")}`);

  async function restore(file) {
    await query(world.url, EMPTY_THE_DATABASE);
    await migrate(world, MIGRATIONS);
    await restoreBackup(world, file, quiet);
  }

  const upgrades = {
    "its database, upgraded": async () => {
      await loadDatabase();
      await migrateDatabase(world, quiet);
    },
    "its backup, restored": () => restore(pathOf("backup.jsonl")),
    "its database, backed up before the upgrade and restored after": async () => {
      const file = join(scratchFolder(), "backup.jsonl");
      await loadDatabase();
      await writeBackup(world, file, quiet);
      expect(readFileSync(file, "utf8")).toBe(read("backup.jsonl"));
      await restore(file);
    },
  };
  return { read, readJson: (name) => JSON.parse(read(name)), loadDatabase, upgrades };
}

/** Checks that every value in a release's backup is in today's tables. */
export async function expectRowsKept(world, backup) {
  const tables = {};
  let rows = [];
  for (const line of backup.trim().split("\n").slice(1, -1).map(JSON.parse)) {
    if ("table" in line) {
      rows = [];
      tables[line.table] = rows;
    } else rows.push(line);
  }
  expect(tables.Player.length).toBeGreaterThan(0);
  const { Colleague: colleagues = [], ...kept } = tables;
  const teachers = [
    ...(kept.Classroom ?? []).map(({ id, teacherId }) => ({ classId: id, playerId: teacherId })),
    ...colleagues,
  ];
  kept.Teacher = teachers.map(({ classId, playerId }) => ({ classId, playerId }));
  // The first teacher has moved, and return codes stopped working in version 0.3.
  const gone = (column, value) =>
    /^(teacherId|returnHash|returnBy)$/.test(column) ? undefined : value;
  for (const [table, expected] of Object.entries(kept)) {
    const found = await query(world.url, `SELECT to_json(t) AS row FROM "${table}" t ORDER BY id`);
    expect(found.map(({ row }) => row)).toMatchObject(JSON.parse(JSON.stringify(expected, gone)));
  }
}

/** Reads an export, with its standings in a fixed order. */
export function parseExport(json) {
  const data = JSON.parse(json);
  data.standings.sort((a, b) => (a.board < b.board ? -1 : 1));
  return data;
}
