import { randomBytes } from "node:crypto";
import type { Queries } from "../database/client";
import type { Player as PlayerRow } from "../database/generated/client";

/** A whole account, hashes included. It must never reach the browser. */
export type Player = PlayerRow;

/** What a cookie claims. It holds only while the player's stamp still matches. */
export type Pass = Pick<Player, "id" | "stamp" | "name">;

/** Makes a stamp. Giving a player a new one ends all their sign-ins. */
export function newStamp(): string {
  return randomBytes(16).toString("base64url");
}

/** Takes from a player what their cookie needs. */
export function passOf({ id, stamp, name }: Pass): Pass {
  return { id, stamp, name };
}

/** Finds the player that a pass belongs to, unless it has been revoked. */
export function findPlayer(db: Queries, { id, stamp }: Pass): Promise<Player | null> {
  return db.player.findUnique({ where: { id, stamp } });
}

/** Makes other starts, finishes and deletions for this player wait. Null if the pass is revoked. */
export async function lockPlayer(tx: Queries, { id, stamp }: Pass): Promise<Player | null> {
  // A rebuild holds this lock for long. Postgres would go on waiting after the lease had ended.
  await tx.$executeRaw`SET LOCAL lock_timeout = 5000`;
  const rows = await tx.$queryRaw<Player[]>`
    SELECT * FROM "Player" WHERE id = ${id} AND stamp = ${stamp} FOR NO KEY UPDATE`;
  return rows[0] ?? null;
}
