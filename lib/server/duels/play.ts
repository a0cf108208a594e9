import { randomBytes } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { applyRequest, dealGame, type Duel, type DuelRequest, type Offer } from "../../duel/duel";
import { MAX_OPEN_DUELS } from "../../duel/limits";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { findPlayer, withPlayerLocked } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";
import { newGameLimit, spend } from "../limits";
import { openDuels } from "./lists";
import { findOwnDuel, lapsedBefore, readRows, saveDuel, type OwnDuel } from "./store";

/** The duel as it now stands, with the reason if the request changed nothing; or only a reason. */
export type DuelReply = { own: OwnDuel; refused?: Refusal } | Refusal;

/** Makes an invitation, and gives the token of its address: 128 random bits. */
export function createDuel(
  ctx: Context,
  session: Session,
  offer: Offer,
): Promise<string | Refusal> {
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const now = ctx.now();
    const refusal =
      (await checkRoom(tx, session, now)) ?? (await spend(tx, [newGameLimit(session.id)], now));
    if (refusal) return refusal;
    await sweep(tx, now);
    const state: Duel = { offer, games: [], rematch: null, left: null };
    const token = randomBytes(16).toString("base64url");
    await tx.duel.create({
      data: { token, hostId: session.id, state, createdAt: now, playedAt: now },
    });
    return token;
  });
}

/** Takes the second seat, and deals the first game. Null if the player now holds a seat, or did. */
export function acceptDuel(ctx: Context, session: Session, token: string): Promise<Refusal | null> {
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const [row] = await readRows(tx, ctx.now(), Prisma.sql`token = ${token}`);
    if (!row) return refuse("not-found");
    if ([row.hostId, row.friendId].includes(session.id)) return null;
    const refusal =
      row.version > 0 ? refuse("duel-taken") : await checkRoom(tx, session, ctx.now());
    if (refusal) return refusal;
    const seated = await saveDuel(tx, row, dealGame(row.state, ctx.random), {
      friendId: session.id,
      playedAt: ctx.now(),
    });
    return seated ? null : refuse("duel-taken");
  });
}

/** Withdraws an invitation, and says whether it was still open. */
export async function withdrawDuel(
  { db }: Context,
  hostId: number,
  token: string,
): Promise<boolean> {
  return (await db.duel.deleteMany({ where: { token, hostId, version: 0 } })).count === 1;
}

/** Does what a player asks in one read and one write. If the other got there first, it asks afresh. */
export async function actInDuel(
  ctx: Context,
  session: Session,
  token: string,
  request: DuelRequest,
): Promise<DuelReply> {
  const own = await findOwnDuel(ctx.db, session, token, ctx.now());
  if (!own) return refuse((await findPlayer(ctx.db, session)) ? "not-found" : "signed-out");
  if (own.other === null) return { own, refused: refuse(own.version ? "duel-over" : "stale") };
  const duel = applyRequest(own.duel, own.role, request, ctx.random);
  if (isRefusal(duel)) return { own, refused: duel };
  // A repeat writes nothing, so it can't keep the other player's request from landing.
  if (isDeepStrictEqual(duel, own.duel)) return { own };
  if (!(await saveDuel(ctx.db, own, duel, { playedAt: ctx.now() }))) {
    return actInDuel(ctx, session, token, request);
  }
  return { own: { ...own, duel, version: own.version + 1 } };
}

/** Refuses a player who has as many duels open as they may. A request for a rematch isn't one. */
async function checkRoom(tx: Queries, { id }: Session, now: Date): Promise<Refusal | null> {
  const counted = (await openDuels(tx, id, now)).filter(({ duel }) => !duel.rematch);
  return counted.length < MAX_OPEN_DUELS ? null : refuse("too-many-duels");
}

/** Deletes a few lapsed invitations, and duels whose players have both gone. */
async function sweep(tx: Queries, now: Date): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "Duel" WHERE id IN (
      SELECT id FROM "Duel" WHERE (version = 0 AND "createdAt" <= ${lapsedBefore(now)}::timestamp)
        OR ("hostId" IS NULL AND "friendId" IS NULL) LIMIT 10 FOR UPDATE SKIP LOCKED)`;
}
