import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { causeOf } from "../lib/server/errors";
import { OperatorError } from "../lib/server/operator-error";
import { flushPath, writePrivateFile } from "./disk";

const SECRET_BYTES: number = 24;

/** Reads a secret kept in the data directory, generating it the first time. */
export function keptSecret(dataDir: string, name: string): string {
  createDataDir(dataDir);
  const file = join(dataDir, name);
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (kept) return kept;
  const secret = randomBytes(SECRET_BYTES).toString("base64url");
  writePrivateFile(file, `${secret}\n`);
  return secret;
}

/** Creates the data directory, which only its owner may read. */
export function createDataDir(dataDir: string): void {
  try {
    makeFolder(dataDir);
  } catch (error) {
    throw new OperatorError(
      `Can't keep data in ${dataDir} (${causeOf(error)}). Check MARK_DATA_DIR.`,
    );
  }
}

/** Creates a folder, and any that are missing above it, and flushes each new name to disk. */
function makeFolder(folder: string): void {
  const parent = dirname(folder);
  const isNew = !existsSync(folder);
  if (isNew && parent !== folder) makeFolder(parent);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (isNew) flushPath(parent);
}
