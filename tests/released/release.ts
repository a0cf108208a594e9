import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { tableNow } from "@/cli/backup/format";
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
  for (const [table, expected] of Object.entries(tables)) {
    const found = await query(
      world.url,
      `SELECT to_json(t) AS row FROM "${tableNow(table)}" t ORDER BY id`,
    );
    expect(found.map(({ row }) => row)).toMatchObject(expected);
  }
}

/** Reads an export, with its standings in a fixed order. */
export function parseExport(json) {
  const data = JSON.parse(json);
  data.standings.sort((a, b) => (a.board < b.board ? -1 : 1));
  return data;
}
