import { timingSafeEqual } from "node:crypto";
import { keyOf, searchFormOf } from "../../accounts/name";
import { refuse, type Refusal } from "../../refusal";
import { keyedHash, type Context } from "../context";
import type { Queries } from "../database/client";
import type { Player } from "../database/generated/client";
import { clearGuesses, limitGuess } from "../limits";
import { claimName } from "./names";
import { isValidPassword, replacePassword } from "./passwords";
import { updatePlayer } from "./players";
import type { Session } from "./session";

/** What an admin sees of a player. */
export type Listing = Pick<Player, "id" | "name" | "provider" | "createdAt"> & { isAdmin: boolean };

/** How many players a search lists. */
export const MAX_LISTED: number = 40;

/** Says whether a player has entered the admin key that is now in force. */
export function isAdmin(
  ctx: Context,
  { id, adminProof }: Pick<Player, "id" | "adminProof">,
): boolean {
  const key = ctx.settings.MARK_ADMIN_KEY;
  if (!key || !adminProof) return false;
  return timingSafeEqual(Buffer.from(adminProof), Buffer.from(proofOf(ctx, id, key)));
}

/** Makes a player an admin, if the key is right. */
export function enterAdminKey(
  ctx: Context,
  { id }: Session,
  key: string,
  address: string,
): Promise<Session | Refusal> {
  return limitGuess(ctx, { secret: "admin-key", who: id, address }, async () => {
    const adminProof = proofOf(ctx, id, key.trim());
    if (!isAdmin(ctx, { id, adminProof })) return refuse("wrong-key");
    return (await updatePlayer(ctx.db, { id }, { adminProof })) ?? refuse("signed-out");
  });
}

/** Makes a player an ordinary one again. */
export async function lockAdmin({ db }: Context, { id }: Session): Promise<void> {
  await updatePlayer(db, { id }, { adminProof: null });
}

/** Lists the player with exactly this name, then the newest whose names contain it, accents aside. */
export async function searchPlayers(ctx: Context, typed: string): Promise<Listing[]> {
  const key = keyOf(typed);
  const players = await ctx.db.$queryRaw<(Listing & Pick<Player, "adminProof">)[]>`
    (SELECT id, name, provider, "createdAt", "adminProof" FROM "Player" WHERE "nameKey" = ${key})
    UNION ALL
    (SELECT id, name, provider, "createdAt", "adminProof" FROM "Player" WHERE "nameKey" <> ${key}
      AND strpos(regexp_replace("caselessLook", ${"[\u0300-\u036f]"}, '', 'g'), ${searchFormOf(typed)}) > 0
      ORDER BY id DESC LIMIT ${MAX_LISTED})
    LIMIT ${MAX_LISTED}`;
  return players.map(({ adminProof, ...player }) => ({
    ...player,
    isAdmin: isAdmin(ctx, { id: player.id, adminProof }),
  }));
}

/** Renames any player. */
export async function renameAnyPlayer(
  ctx: Context,
  id: number,
  typed: string,
): Promise<Session | Refusal> {
  const renamed = await claimName(ctx, typed, (name) => updatePlayer(ctx.db, { id }, name));
  return renamed ?? refuse("not-found");
}

/** Hands an account back: a new password, no sessions, no recovery code and no wrong guesses. */
export async function resetPassword(
  ctx: Context,
  id: number,
  password: string,
): Promise<Session | Refusal> {
  if (!isValidPassword(password)) return refuse("password-length");
  const session = await replacePassword(ctx.db, { id }, password);
  if (session) await clearGuesses(ctx, { id, nameKey: keyOf(session.name) });
  return session ?? refuse("not-found");
}

/** Hashes a key for one player, so that the stored proof gives the key away to nobody. */
function proofOf(ctx: Context, playerId: number, key: string): string {
  return keyedHash(ctx, "admin", playerId, key);
}
