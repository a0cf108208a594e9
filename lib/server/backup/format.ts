import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { causeOf, OperatorError } from "../errors";

// A backup is lines of JSON: the header, then each table's name and its rows, then a checksum.

/** The first line of a backup. A change to the columns below needs a new version. */
export const HEADER: string = '{"format":"mark-backup","version":1}';

/** The tables that a backup copies, parents first, with their columns. */
export const COPIED: Record<string, string[]> = {
  Player:
    "id name nameKey look caselessLook passwordHash recoveryHash provider providerId stamp adminProof reminded createdAt".split(
      " ",
    ),
  Game: "id playerId mode stage day subtract divide last start first moves outcome startedAt finishedAt".split(
    " ",
  ),
};

/** The tables that it leaves out: derived again on restore, short-lived, or the database's own. */
export const LEFT_OUT: string[] = ["Standing", "ScoreCount", "Attempt", "_prisma_migrations"];

/** Lists a copied table's columns for SQL. */
export function columnsOf(table: string): string {
  return COPIED[table]!.map((column) => `"${column}"`).join(", ");
}

/** Writes the line that introduces a table's rows. */
export function tableLine(table: string): string {
  return JSON.stringify({ table });
}

/** Writes the last line, from the hash of all the lines before it. */
export function checksumLine(sha256: string): string {
  return JSON.stringify({ sha256 });
}

/** Reads a file's lines, whatever an editor or a transfer has done to their endings. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  try {
    for await (const line of createInterface({
      input: createReadStream(file),
      crlfDelay: Infinity,
    })) {
      const text = line.trim();
      if (text) yield text;
    }
  } catch (error) {
    throw new OperatorError(`Can't read ${file} (${causeOf(error)}).`);
  }
}

/** Reads a backup through, and refuses one that is foreign, newer, damaged or cut off. */
export async function verifyBackup(file: string): Promise<void> {
  const hash = createHash("sha256");
  let last: string | undefined;
  for await (const line of linesOf(file)) {
    if (last === undefined) checkHeader(file, line);
    else hash.update(`${last}\n`);
    last = line;
  }
  if (last !== checksumLine(hash.digest("hex"))) {
    throw new OperatorError(
      `${file} is damaged or cut off: its checksum is wrong or missing. Nothing was restored.`,
    );
  }
}

/** Refuses a first line that this release doesn't know. */
function checkHeader(file: string, line: string): void {
  if (line === HEADER) return;
  const version = /^\{"format":"mark-backup","version":(\d+)/.exec(line)?.[1];
  throw new OperatorError(
    version
      ? `${file} is a version ${version} backup. Upgrade MARK to restore it.`
      : `${file} is not a MARK backup.`,
  );
}
