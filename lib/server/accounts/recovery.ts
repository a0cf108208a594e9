import { createHash } from "node:crypto";
import { keyOf } from "../../accounts/name";
import { pick } from "../../game/random";
import { range } from "../../range";
import { refuse, type Refusal } from "../../refusal";
import { keyedHash, type Context } from "../context";
import { limitGuess } from "../limits";
import { confirmPassword } from "./manage";
import { isValidPassword, replacePassword } from "./passwords";
import { findByName, findPlayer, updatePlayer } from "./players";
import { isFresh, ownerOf, type Session } from "./session";
import type { Credentials } from "./sign-in";

// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: readonly string[] = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"];

/** A recovery code, and the id by which a page can tell whether it still holds. */
export type RecoveryCode = { code: string; id: string };

/** Makes a code of 100 random bits in place of any other, for a player who has just proved who they are. */
export async function createRecoveryCode(
  ctx: Context,
  session: Session,
  proof: Omit<Credentials, "name">,
): Promise<RecoveryCode | Refusal> {
  const refusal = await confirmOwner(ctx, session, proof);
  if (refusal) return refusal;
  const symbols = range(1, 20).map(() => pick(ALPHABET, ctx.random));
  const code = symbols.join("").replace(/.{5}(?=.)/g, "$&-");
  const saved = await updatePlayer(ctx.db, ownerOf(session), { recoveryHash: hashCode(code) });
  return saved ? { code, id: keyedHash(ctx, hashCode(code)) } : refuse("signed-out");
}

/** Asks for the password or, of a player who has none, a fresh sign-in at their provider. */
async function confirmOwner(
  ctx: Context,
  session: Session,
  proof: Omit<Credentials, "name">,
): Promise<Refusal | null> {
  if ((await findPlayer(ctx.db, session))?.passwordHash) {
    return confirmPassword(ctx, session, proof);
  }
  return isFresh(session, ctx.now()) ? null : refuse("sign-in-again");
}

/** Spends a recovery code on a new password, and revokes every session but the one returned. */
export async function recoverAccount(
  ctx: Context,
  typed: Credentials & { code: string },
): Promise<Session | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  const recoveryHash = hashCode(typed.code);
  const guess = {
    secret: "recovery-code",
    who: keyOf(typed.name),
    address: typed.address,
  } as const;
  return limitGuess(ctx, guess, async () => {
    const player = await findByName(ctx.db, typed.name);
    const unspent = player?.recoveryHash === recoveryHash && { id: player.id, recoveryHash };
    const session = unspent && (await replacePassword(ctx.db, unspent, typed.password));
    return session || refuse("wrong-code");
  });
}

/** Hashes a code however it was copied down. So much randomness needs no slow hash. */
function hashCode(typed: string): string {
  const plain = typed
    .slice(0, 200)
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
  return createHash("sha256")
    .update(plain.replaceAll("O", "0").replace(/[IL]/g, "1"))
    .digest("hex");
}
