import { createHash } from "node:crypto";
import { keyOf } from "../../accounts/name";
import { pick } from "../../game/random";
import { range } from "../../range";
import { refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { limitGuess } from "../limits";
import { updatePlayer } from "./manage";
import { hashPassword, isValidPassword } from "./passwords";
import { newStamp, type Pass } from "./players";
import type { Credentials } from "./sign-in";

// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: readonly string[] = [..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"];

/** Makes a code of 100 random bits, replacing any earlier one. Only its hash is kept. */
export async function createRecoveryCode(
  { db, random }: Context,
  { id, stamp }: Pass,
): Promise<string | Refusal> {
  const groups = range(1, 4).map(() =>
    range(1, 5)
      .map(() => pick(ALPHABET, random))
      .join(""),
  );
  const code = groups.join("-");
  return (await updatePlayer(db, { id, stamp }, { recoveryHash: hashCode(code) }))
    ? code
    : refuse("signed-out");
}

/** Spends a recovery code on a new password, and revokes every pass but the one returned. */
export async function recoverAccount(
  ctx: Context,
  typed: Credentials & { code: string },
): Promise<Pass | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  const nameKey = keyOf(typed.name);
  const recoveryHash = hashCode(typed.code);
  return limitGuess(
    ctx,
    { secret: "recovery-code", who: nameKey, address: typed.address },
    async () => {
      const player = await ctx.db.player.findUnique({ where: { nameKey, recoveryHash } });
      if (!player) return refuse("wrong-code");
      const changes = {
        passwordHash: await hashPassword(typed.password),
        recoveryHash: null,
        stamp: newStamp(),
      };
      return (
        (await updatePlayer(ctx.db, { id: player.id, recoveryHash }, changes)) ??
        refuse("wrong-code")
      );
    },
  );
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
