import { timingSafeEqual } from "node:crypto";
import { keyOf } from "../../account/name";
import { refuse, type Refusal } from "../../refusal";
import { keyedHash, type Context } from "../context";
import type { Player } from "../database/generated/client";
import { clearGuesses, limitGuess } from "../limits";
import { claimName } from "./names";
import { isValidPassword, replacePassword } from "./passwords";
import { findPlayer, updateListing, updatePlayer } from "./players";
import type { ProvedContext } from "./proof";
import { secondsOf, type Session } from "./session";

// How long `/admin` stays open in the browser where its key was entered.
const UNLOCKED_MS: number = 3_600_000;

/** Says whether a player has entered the admin key that is now in force. */
export function isAdmin(
  ctx: Context,
  { id, adminProof }: Pick<Player, "id" | "adminProof">,
): boolean {
  const key = ctx.settings.MARK_ADMIN_KEY;
  if (!key || !adminProof) return false;
  const expected = proofOf(ctx, id, key);
  return timingSafeEqual(Buffer.from(adminProof), Buffer.from(expected));
}

/** Gives how many milliseconds are left until `/admin` locks itself in this browser, or 0 if it has. */
export function timeUntilLocked({ now }: Context, { unlockedAt = 0 }: Session): number {
  return Math.max(unlockedAt * 1000 + UNLOCKED_MS - now().getTime(), 0);
}

/** Makes a player an admin, if the key is right, and gives their session with `/admin` unlocked. */
export async function enterAdminKey(
  ctx: Context,
  session: Session,
  key: string,
  address: string,
): Promise<Session | Refusal> {
  const { id } = session;
  const player = await findPlayer(ctx.db, session);
  // An existing admin gets a rate limit of their own, which strangers' guesses can't use up.
  const browser = player && isAdmin(ctx, player) ? session.signInId : undefined;
  return limitGuess(ctx, { secret: "admin-key", who: id, address, browser }, async () => {
    const adminProof = proofOf(ctx, id, key.trim());
    if (!isAdmin(ctx, { id, adminProof })) return refuse("wrong-key");
    const admin = await updatePlayer(ctx.db, { id, guest: false }, { adminProof });
    return admin ? { ...session, unlockedAt: secondsOf(ctx.now()) } : refuse("signed-out");
  });
}

/** Takes away a player's admin rights, until they enter the key again. */
export async function lockAdmin({ db }: Context, { id }: Session): Promise<void> {
  await updatePlayer(db, { id }, { adminProof: null });
}

/** Takes a player off every public leaderboard, or puts them back. */
export async function setHidden(
  { db }: ProvedContext,
  id: number,
  hidden: boolean,
): Promise<Session | Refusal> {
  const session = await updateListing(db, { id }, { hidden });
  return session ?? refuse("not-found");
}

/** Renames any player. */
export async function renameAnyPlayer(
  ctx: ProvedContext,
  id: number,
  typed: string,
): Promise<Session | Refusal> {
  const renamed = await claimName(ctx, typed, (name) =>
    updatePlayer(ctx.db, { id, guest: false }, name),
  );
  return renamed ?? refuse("not-found");
}

/**
 * Gives a player who is locked out a new password. It also ends their sessions, cancels their
 * recovery code and forgets the wrong guesses at their account.
 */
export async function resetPassword(
  ctx: ProvedContext,
  id: number,
  password: string,
): Promise<Session | Refusal> {
  if (!isValidPassword(password)) return refuse("password-length");
  const session = await replacePassword(ctx.db, { id, guest: false }, password);
  if (!session) return refuse("not-found");
  await clearGuesses(ctx, { id, nameKey: keyOf(session.name) });
  return session;
}

/**
 * Hashes an admin key with a player's id. The hash is stored as proof that the player knew the key.
 * It doesn't reveal the key, and stops matching when the key is changed.
 */
function proofOf(ctx: Context, playerId: number, key: string): string {
  return keyedHash(ctx, "admin", playerId, key);
}
