import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "../lib/server/errors";
import { OperatorError } from "../lib/server/operator-error";

const SECRET_BYTES: number = 24;

/** Reads a secret kept in the data directory, generating it the first time. */
export function keptSecret(dataDir: string, name: string): string {
  createDataDir(dataDir);
  const file = join(dataDir, name);
  const kept = existsSync(file) ? readFileSync(file, "utf8").trim() : "";
  if (kept) return kept;
  const secret = randomBytes(SECRET_BYTES).toString("base64url");
  writeFileSync(file, `${secret}\n`, { mode: 0o600, flush: true });
  return secret;
}

/** Creates the data directory, which only its owner may read. */
export function createDataDir(dataDir: string): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new OperatorError(
      `Can't keep data in ${dataDir} (${causeOf(error)}). Check MARK_DATA_DIR.`,
    );
  }
}
