import { refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { lockAllOfPlayer } from "../database/locks";
import { limitGuess } from "../limits";
import { changeCounts } from "../standings/counts";
import { claimName } from "./names";
import { isValidPassword, replacePassword, verifyPassword } from "./passwords";
import { findPlayer, revokedAccess, updatePlayer } from "./players";
import { ownerOf, type Session } from "./session";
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

/** Checks a signed-in player's password before a sensitive change. Null if it is right. */
export function confirmPassword(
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

/** Deletes a player with their games and standings, and closes up the ranks below. */
export function deletePlayer({ db }: Context, id: number): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockAllOfPlayer(tx, id);
    const standings = await tx.standing.findMany({ where: { playerId: id, listed: true } });
    await tx.player.deleteMany({ where: { id } });
    const changes = standings.map(({ leaderboard, score }) => ({
      leaderboard,
      score,
      players: -1,
    }));
    await changeCounts(tx, changes);
  });
}
