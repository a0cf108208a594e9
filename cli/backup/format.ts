import { createHash } from "node:crypto";
import { createInterface } from "node:readline";
import type pg from "pg";
import { appliedMigrations } from "../../lib/server/database/history";
import { causeOf } from "../../lib/server/errors";
import { OperatorError } from "../../lib/server/operator-error";
import { openText } from "../text";

// A backup is lines of JSON: the header, then each table's name and its rows, then a checksum.

/** The tables that a backup copies whole, parents first. */
export const COPIED: string[] = [
  "Player",
  "Game",
  "Classroom",
  "Colleague", // Only in version 0.3.
  "Teacher",
  "Member",
  "Contest",
  "Sprint",
  "Duel",
  "Task",
  "Tournament",
  "Entrant",
  "Match",
  "SignOut",
];

/** The tables that a backup leaves out. A restore rebuilds them, or has no need of their rows. */
export const LEFT_OUT: string[] = [
  "Standing",
  "ScoreCount",
  "MemberSummary",
  "Attempt",
  "_prisma_migrations",
];

/** Finds the table that a backup calls `name`. Null if the database is of a version that has none. */
export async function findTable(client: pg.Client, name: string): Promise<string | null> {
  // In version 0.3 the games are in "RankedGame", and "Game" is a view of only some of them.
  const candidates = name === "Game" ? ["RankedGame", name] : [name];
  for (const table of candidates) {
    const { rowCount } = await client.query(`SELECT 1 WHERE to_regclass('"${table}"') IS NOT NULL`);
    if (rowCount) return table;
  }
  return null;
}

/** Gives a database's backup version, which is how many migrations it has had. */
export async function versionOf(client: pg.Client): Promise<number> {
  const applied = await appliedMigrations(client);
  return applied.length;
}

/** Gives a table's name in the plural, for a progress message. */
export function pluralOf(table: string): string {
  return table.endsWith("ch") ? `${table}es` : `${table}s`;
}

/** Writes the first line. */
export function headerLine(version: number): string {
  return JSON.stringify({ format: "mark-backup", version });
}

/** Writes the line that introduces a table's rows. */
export function tableLine(table: string): string {
  return JSON.stringify({ table });
}

/** Writes the last line, from the hash of all the lines before it. */
export function checksumLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

/** Reads a file's non-blank lines, trimmed, whichever line endings it has. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  try {
    const lines = createInterface({ input: openText(file), crlfDelay: Infinity });
    for await (const line of lines) {
      const text = line.trim();
      if (text) yield text;
    }
  } catch (error) {
    throw new OperatorError(`Can't read ${file} (${causeOf(error)}).`);
  }
}

/** Reads a backup through, and gives its version. Refuses one that is foreign, newer, damaged or cut off. */
export async function verifyBackup(file: string, latest: number): Promise<number> {
  const hash = createHash("sha256");
  let version = 0;
  // A line is hashed only once the next has been read, because the last line is the checksum.
  let last: string | undefined;
  for await (const line of linesOf(file)) {
    if (last === undefined) version = readHeader(file, line, latest);
    else hash.update(`${last}\n`);
    last = line;
  }
  if (last !== checksumLine(hash.digest("hex"))) {
    throw new OperatorError(
      `${file} is damaged or cut off: its checksum is wrong or missing. Nothing was restored.`,
    );
  }
  return version;
}

/** Reads the version in a first line, and refuses one that this release doesn't know. */
function readHeader(file: string, line: string, latest: number): number {
  const version = /^\{"format":"mark-backup","version":(\d+)/.exec(line)?.[1];
  if (!version) throw new OperatorError(`${file} is not a MARK backup.`);
  if (Number(version) > latest) {
    throw new OperatorError(`${file} is a version ${version} backup. Upgrade MARK to restore it.`);
  }
  return Number(version);
}
