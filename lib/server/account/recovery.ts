import { createHash } from "node:crypto";
import { pick, type Random } from "../../game/random";
import { range } from "../../range";
import { refuse, type Refusal } from "../../refusal";
import { keyedHash, type Context } from "../context";
import { isValidPassword, replacePassword } from "./passwords";
import { updatePlayer } from "./players";
import { provedNow, type ProvedContext } from "./proof";
import { ownerOf, type Session } from "./session";
import { guessAtAccount, type Credentials } from "./sign-in";

// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: readonly string[] = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"];
// Each symbol holds five bits, so a code holds 100.
const CODE_LENGTH: number = 20;
const MAX_TYPED: number = 200;

/** A recovery code, and an id by which a page can tell whether the code has since been replaced. */
export type RecoveryCode = { code: string; id: string };

/** Makes a recovery code, which replaces any earlier one. */
export async function createRecoveryCode(
  ctx: ProvedContext,
  session: Session,
): Promise<RecoveryCode | Refusal> {
  const code = drawRecoveryCode(ctx.random);
  const recoveryHash = hashCode(code);
  const saved = await updatePlayer(ctx.db, ownerOf(session), { recoveryHash });
  if (!saved) return refuse("signed-out");
  return { code, id: keyedHash(ctx, recoveryHash) };
}

/** Draws a code, written in groups of five with hyphens between them. */
function drawRecoveryCode(random: Random): string {
  const symbols = range(1, CODE_LENGTH).map(() => pick(ALPHABET, random));
  return symbols.join("").replace(/.{5}(?=.)/g, "$&-");
}

/** Spends a recovery code on a new password, and revokes every session but the one returned. */
export async function recoverAccount(
  ctx: Context,
  typed: Credentials & { code: string },
): Promise<Session | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  const recoveryHash = hashCode(typed.code);
  return guessAtAccount(ctx, "recovery-code", typed, async (player) => {
    if (player?.recoveryHash !== recoveryHash) return refuse("wrong-code");
    // The update matches the code again, so that two requests at once can't both spend it.
    const session = await replacePassword(ctx.db, { id: player.id, recoveryHash }, typed.password);
    return session ? provedNow(ctx, session) : refuse("wrong-code");
  });
}

/**
 * Hashes a code, forgiving letter case, punctuation, and O, I or L written for a digit. A fast hash
 * is safe here, because 100 random bits are too many to guess.
 */
function hashCode(typed: string): string {
  const plain = typed
    .slice(0, MAX_TYPED)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
  const code = plain.replaceAll("O", "0").replace(/[IL]/g, "1");
  return createHash("sha256").update(code).digest("hex");
}
