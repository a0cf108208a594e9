import { refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { limitGuess } from "../limits";
import { claimName } from "./names";
import { isValidPassword, replacePassword, verifyPassword } from "./passwords";
import { findPlayer, revokedAccess, updatePlayer } from "./players";
import { isFresh, ownerOf, type Session } from "./session";
import type { Credentials } from "./sign-in";

/** The old and the new password as typed, and the network address they came from. */
export type PasswordChange = { current: string; password: string; address: string };

/** Renames the signed-in player. */
export async function renamePlayer(
  ctx: Context,
  session: Session,
  typed: string,
): Promise<Session | Refusal> {
  const renamed = await claimName(ctx, typed, (name) =>
    updatePlayer(ctx.db, { ...ownerOf(session), guest: false }, name),
  );
  return renamed ?? refuse("not-found");
}

/** Sets a new password, given the current one, and revokes every session but the one returned. */
export async function changePassword(
  ctx: Context,
  session: Session,
  { current, password, address }: PasswordChange,
): Promise<Session | Refusal> {
  if (!isValidPassword(password)) return refuse("password-length");
  const refusal = await confirmPassword(ctx, session, { password: current, address });
  if (refusal) return refusal;
  const renewed = await replacePassword(ctx.db, ownerOf(session), password);
  return renewed ?? refuse("signed-out");
}

/**
 * Checks that the account's owner is present, and gives null if so. A player with a password must
 * type it. Any other must have just signed in at their provider.
 */
export async function confirmOwner(
  ctx: Context,
  session: Session,
  proof: Omit<Credentials, "name">,
): Promise<Refusal | null> {
  const player = await findPlayer(ctx.db, session);
  if (player?.passwordHash) return confirmPassword(ctx, session, proof);
  return isFresh(session, ctx.now()) ? null : refuse("sign-in-again");
}

/** Checks a signed-in player's password before a sensitive change. Null if it is right. */
function confirmPassword(
  ctx: Context,
  session: Session,
  { password, address }: Omit<Credentials, "name">,
): Promise<Refusal | null> {
  // These guesses are counted apart from sign-ins, so that a stranger who guesses at the sign-in
  // page can't stop the owner from changing their password.
  return limitGuess(ctx, { secret: "current-password", who: session.id, address }, async () => {
    const player = await findPlayer(ctx.db, session);
    const isRight = await verifyPassword(player?.passwordHash, password);
    return isRight ? null : refuse("wrong-password");
  });
}

/** Revokes the recovery code, any admin right and every session but the one returned. */
export async function revokeSessions(ctx: Context, session: Session): Promise<Session | Refusal> {
  const renewed = await updatePlayer(ctx.db, ownerOf(session), revokedAccess());
  return renewed ?? refuse("signed-out");
}
