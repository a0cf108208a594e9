import "server-only";
import { randomBytes } from "node:crypto";
import { caselessSkeletonOf, keyOf, storedKeysOf } from "../../account/name";
import { refuse, type Refusal } from "../../refusal";
import type { Database, Queries } from "../database/client";
import type { Player } from "../database/generated/client";
import { setListed } from "../scores/counts";
import { ownerOf, sessionOf, type PlayerMatch, type Session } from "./session";

/** What a transaction knows of the player that it has locked. */
export type LockedPlayer = Pick<
  Player,
  "id" | "guest" | "pupilOfId" | "reminded" | "passwordHash" | "recoveryHash"
> & {
  listed: boolean;
  inClass: boolean;
};

/** Makes a session version. Giving a player a new one ends all their sessions. */
export function newSessionVersion(): string {
  return randomBytes(16).toString("base64url");
}

/**
 * Gives the column values that revoke all of a player's sessions, their recovery code and any admin
 * rights, to shut an intruder out.
 */
export function revokedAccess(): Partial<Player> {
  return { sessionVersion: newSessionVersion(), recoveryHash: null, adminProof: null };
}

/** Reads the whole row of a session's player, hashes included. */
export function findPlayer(db: Queries, session: Session): Promise<Player | null> {
  return db.player.findUnique({ where: ownerOf(session) });
}

/**
 * Gives the refusal for a look-up that found nothing: "signed-out" if the session is revoked, and
 * otherwise "not-found".
 */
export async function refuseMissing(db: Queries, session: Session): Promise<Refusal> {
  const player = await findPlayer(db, session);
  return refuse(player ? "not-found" : "signed-out");
}

/** Finds the player who signs in with a name, however it was typed. */
export async function findByName(db: Queries, typed: string): Promise<Player | undefined> {
  const keys = storedKeysOf(typed);
  const players = await db.player.findMany({
    where: { OR: [{ nameKey: { in: keys } }, { caselessSkeleton: caselessSkeletonOf(typed) }] },
  });
  // Earlier versions normalised names less, so each form of the key may match a different player.
  for (const key of keys) {
    const player = players.find(({ nameKey }) => nameKey === key);
    if (player) return player;
  }
  // An older key may hold another keyboard's punctuation, and then only the skeleton finds it.
  return players.find(({ name }) => keyOf(name) === keyOf(typed));
}

/**
 * Locks a player's row, so that any other request to start or finish one of their games, or to
 * delete them, waits for this transaction. Gives null if the session has been revoked.
 */
export async function lockPlayer(tx: Queries, session: Session): Promise<LockedPlayer | null> {
  // `lock_player` is defined in the migrations. It returns the row that it has locked, and also
  // limits how long the transaction waits for any lock. The subquery doesn't refer to that row, since
  // the planner expects a thousand rows of a function, and would read every membership for them.
  const rows = await tx.$queryRaw<LockedPlayer[]>`
    SELECT id, guest, "pupilOfId", reminded, "passwordHash", "recoveryHash", NOT (guest OR hidden) AS listed,
      EXISTS (SELECT FROM "Member" WHERE "playerId" = ${session.id}) AS "inClass"
    FROM lock_player(${session.id}::int, ${session.sessionVersion}::text) AS player
    WHERE NOT EXISTS (
      SELECT FROM "SignOut" WHERE "playerId" = ${session.id} AND "signInId" = ${session.signInId ?? null}::text
    )`;
  return rows[0] ?? null;
}

/**
 * Does some work in a transaction, with the session's player locked. A revoked session is refused.
 */
export function withPlayerLocked<Result>(
  db: Database,
  session: Session,
  work: (tx: Queries, player: LockedPlayer) => Promise<Result | Refusal>,
): Promise<Result | Refusal> {
  return db.$transaction(async (tx) => {
    const player = await lockPlayer(tx, session);
    return player ? work(tx, player) : refuse("signed-out");
  });
}

/** Updates the player that `where` matches, and gives a session for the updated row, or null. */
export async function updatePlayer(
  db: Queries,
  where: PlayerMatch,
  data: Partial<Player>,
): Promise<Session | null> {
  const [player] = await db.player.updateManyAndReturn({ where, data });
  return player ? sessionOf(player) : null;
}

/**
 * Like {@link updatePlayer}, for a change that may put the player on the public leaderboards or
 * take them off.
 */
export function updateListing(
  db: Database,
  where: PlayerMatch,
  data: Partial<Player>,
): Promise<Session | null> {
  return db.$transaction(async (tx) => {
    const [player] = await tx.player.updateManyAndReturn({ where, data });
    if (!player) return null;
    const listed = !player.guest && !player.hidden;
    await setListed(tx, player.id, listed);
    return sessionOf(player);
  });
}
