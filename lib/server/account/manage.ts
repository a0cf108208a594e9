import { isRefusal, refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import { claimName } from "./names";
import { isValidPassword, replacePassword } from "./passwords";
import { revokedAccess, updatePlayer } from "./players";
import { proveByPassword, provedNow, type ProvedContext } from "./proof";
import { ownerOf, type Session } from "./session";

/** The old and the new password as typed, and the network address they came from. */
export type PasswordChange = { current: string; password: string; address: string };

/** Renames the signed-in player, and gives their session under the new name. */
export async function renamePlayer(
  ctx: ProvedContext,
  session: Session,
  typed: string,
): Promise<Session | Refusal> {
  const renamed = await claimName(ctx, typed, (name) =>
    updatePlayer(ctx.db, { ...ownerOf(session), guest: false }, name),
  );
  if (!renamed) return refuse("not-found");
  return isRefusal(renamed) ? renamed : { ...session, name: renamed.name };
}

/** Sets a new password, given the current one, and revokes every session but the one returned. */
export async function changePassword(
  ctx: Context,
  session: Session,
  { current, password, address }: PasswordChange,
): Promise<Session | Refusal> {
  if (!isValidPassword(password)) return refuse("password-length");
  const proved = await proveByPassword(ctx, session, { password: current, address });
  if (isRefusal(proved)) return proved;
  const renewed = await replacePassword(ctx.db, ownerOf(session), password);
  return renewed ? provedNow(ctx, renewed) : refuse("signed-out");
}

/** Revokes the recovery code, any admin right and every session but the one returned. */
export async function revokeSessions(
  ctx: ProvedContext,
  session: Session,
): Promise<Session | Refusal> {
  const renewed = await updatePlayer(ctx.db, ownerOf(session), revokedAccess());
  return renewed ? { ...renewed, provedAt: session.provedAt } : refuse("signed-out");
}
