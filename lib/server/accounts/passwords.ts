import { hash, verify } from "@node-rs/argon2";
import type { Queries } from "../database/client";
import { newSessionVersion, updatePlayer, type PlayerMatch } from "./players";
import type { Session } from "./session";

// Argon2id, the library's default variant, at OWASP's recommended cost.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 } as const;

/** Checks that a password has 8 to 128 characters. */
export function isValidPassword(password: string): boolean {
  const { length } = [...password.normalize("NFC")];
  return length >= 8 && length <= 128;
}

/** Hashes a password, normalised so that any keyboard's spelling of it matches. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), COST);
}

/** Checks a password. Having no hash to check against takes just as long. */
export async function verifyPassword(
  stored: string | null | undefined,
  typed: string,
): Promise<boolean> {
  if (stored) return verify(stored, typed.normalize("NFKC"));
  await hashPassword(typed);
  return false;
}

/** Sets a new password, and ends the sessions and the recovery code that an intruder may hold. */
export async function replacePassword(
  db: Queries,
  who: PlayerMatch,
  password: string,
): Promise<Session | null> {
  const passwordHash = await hashPassword(password);
  return updatePlayer(db, who, {
    passwordHash,
    recoveryHash: null,
    sessionVersion: newSessionVersion(),
  });
}
