import { createHash } from "node:crypto";
import { keyOf } from "../../accounts/name";
import { pick } from "../../game/random";
import { range } from "../../range";
import { refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { limitGuess } from "../limits";
import { isValidPassword, replacePassword } from "./passwords";
import { updatePlayer } from "./players";
import { ownerOf, type Session } from "./session";
import type { Credentials } from "./sign-in";

// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: readonly string[] = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"];

/** Makes a code of 100 random bits, replacing any earlier one. Only its hash is kept. */
export async function createRecoveryCode(
  { db, random }: Context,
  session: Session,
): Promise<string | Refusal> {
  const symbols = range(1, 20).map(() => pick(ALPHABET, random));
  const code = symbols.join("").replace(/.{5}(?=.)/g, "$&-");
  const saved = await updatePlayer(db, ownerOf(session), { recoveryHash: hashCode(code) });
  return saved ? code : refuse("signed-out");
}

/** Spends a recovery code on a new password, and revokes every session but the one returned. */
export async function recoverAccount(
  ctx: Context,
  typed: Credentials & { code: string },
): Promise<Session | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  const nameKey = keyOf(typed.name);
  const recoveryHash = hashCode(typed.code);
  const guess = { secret: "recovery-code", who: nameKey, address: typed.address } as const;
  return limitGuess(ctx, guess, async () => {
    const player = await ctx.db.player.findUnique({ where: { nameKey, recoveryHash } });
    const unspent = player && { id: player.id, recoveryHash };
    const session = unspent && (await replacePassword(ctx.db, unspent, typed.password));
    return session ?? refuse("wrong-code");
  });
}

/** Hashes a code however it was copied down. So much randomness needs no slow hash. */
function hashCode(typed: string): string {
  const plain = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
  return createHash("sha256")
    .update(plain.replaceAll("O", "0").replace(/[IL]/g, "1"))
    .digest("hex");
}
