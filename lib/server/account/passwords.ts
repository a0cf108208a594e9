import { hash, verify } from "@node-rs/argon2";
import type { Queries } from "../database/client";
import { revokedAccess, updatePlayer } from "./players";
import type { PlayerMatch, Session } from "./session";

// Argon2id, the library's default variant, at OWASP's recommended cost.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 } as const;

const MIN_LENGTH: number = 8;
const MAX_LENGTH: number = 128;
// Longer text is refused before it is normalised, because normalising a run of combining marks
// takes quadratic time.
const MAX_CODE_UNITS: number = 1024;

/** Checks that a password has 8 to 128 characters. */
export function isValidPassword(password: string): boolean {
  if (password.length > MAX_CODE_UNITS) return false;
  const { length } = [...password.normalize("NFC")];
  return length >= MIN_LENGTH && length <= MAX_LENGTH;
}

/** Hashes a password, normalised so that any keyboard's spelling of it matches. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), COST);
}

/**
 * Checks a password against a stored hash. With no hash it does the same work and says no, so that
 * the time taken doesn't reveal whether an account exists.
 */
export async function verifyPassword(
  stored: string | null | undefined,
  typed: string,
): Promise<boolean> {
  if (typed.length > MAX_CODE_UNITS) return false;
  if (stored) return verify(stored, typed.normalize("NFKC"));
  await hashPassword(typed);
  return false;
}

/** Sets a new password, and revokes whatever access an intruder may hold. */
export async function replacePassword(
  db: Queries,
  who: PlayerMatch,
  password: string,
): Promise<Session | null> {
  const passwordHash = await hashPassword(password);
  return updatePlayer(db, who, { passwordHash, ...revokedAccess() });
}
