import { randomBytes } from "node:crypto";
import { dealGame, type Duel, type Offer } from "../../duel/duel";
import { MAX_OPEN_DUELS } from "../../duel/limits";
import { refuse, type Reply } from "../../refusal";
import { withPlayerLocked } from "../account/players";
import type { Session } from "../account/session";
import { keyedHash, type Context } from "../context";
import type { Queries } from "../database/client";
import { newGameLimit, spend } from "../limits";
import { openDuels } from "./lists";
import { findByToken, holdsSeat, lapsedBefore, saveDuel } from "./store";

/** Makes the token of a duel's address: 128 random bits. */
export function newDuelToken(): string {
  return randomBytes(16).toString("base64url");
}

/**
 * Makes an invitation, and gives the token of its address. A retry that has the same `attempt` and
 * rules finds the invitation that an earlier try made.
 */
export function createDuel(
  ctx: Context,
  session: Session,
  offer: Offer,
  attempt?: string,
): Promise<Reply<string>> {
  const usualToken = attempt
    ? keyedHash(ctx, "duel", session.id, attempt, offer).slice(0, 22)
    : newDuelToken();
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const now = ctx.now();
    const earlier = attempt ? await tx.duel.findUnique({ where: { token: usualToken } }) : null;
    if (earlier?.version === 0 && earlier.createdAt > lapsedBefore(now)) return usualToken;
    const tooManyOpen = await checkOpenDuels(tx, session.id, now);
    if (tooManyOpen) return tooManyOpen;
    const tooFast = await spend(tx, [newGameLimit(session.id)], now);
    if (tooFast) return tooFast;
    await deleteUnreachableDuels(tx, now);
    const state: Duel = { offer, games: [], rematch: null, left: null };
    const token = earlier ? newDuelToken() : usualToken;
    await tx.duel.create({
      data: { token, hostId: session.id, state, createdAt: now, playedAt: now },
    });
    return token;
  });
}

/** Takes the second seat, and deals the first game. A player who holds a seat already keeps it. */
export function acceptDuel(ctx: Context, session: Session, token: string): Promise<Reply> {
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const now = ctx.now();
    const row = await findByToken(tx, token, now);
    if (!row) return refuse("not-found");
    if (holdsSeat(row, session.id)) return null;
    if (row.version > 0) return refuse("duel-taken");
    const tooManyOpen = await checkOpenDuels(tx, session.id, now);
    if (tooManyOpen) return tooManyOpen;
    const dealt = dealGame(row.state, ctx.random);
    const seated = await saveDuel(tx, row, dealt, { friendId: session.id, playedAt: now });
    return seated ? null : refuse("duel-taken");
  });
}

/** Withdraws a player's invitation, unless it has been accepted. */
export async function withdrawDuel({ db }: Context, hostId: number, token: string): Promise<Reply> {
  const { count } = await db.duel.deleteMany({ where: { token, hostId, version: 0 } });
  return count === 1 ? null : refuse("duel-taken");
}

/** Refuses a player who is at the limit of open duels. A rematch request doesn't count. */
async function checkOpenDuels(tx: Queries, playerId: number, now: Date): Promise<Reply> {
  const open = await openDuels(tx, playerId, now);
  const counted = open.filter(({ duel }) => !duel.rematch);
  return counted.length < MAX_OPEN_DUELS ? null : refuse("too-many-duels");
}

/** Deletes the duels that have no player left, as after deleting pupils who had played each other. */
export async function deleteEmptyDuels(tx: Queries): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM "Duel"
    WHERE id IN (SELECT id FROM "Duel" WHERE "hostId" IS NULL AND "friendId" IS NULL FOR UPDATE SKIP LOCKED)`;
}

/** Deletes up to ten duels that nobody can open: lapsed invitations, and those with no player left. */
async function deleteUnreachableDuels(tx: Queries, now: Date): Promise<void> {
  // Prisma can't skip the rows that another request has locked.
  await tx.$executeRaw`
    DELETE FROM "Duel"
    WHERE id IN (
      SELECT id
      FROM "Duel"
      WHERE (version = 0 AND "createdAt" <= ${lapsedBefore(now)}::timestamp)
        OR ("hostId" IS NULL AND "friendId" IS NULL)
      LIMIT 10
      FOR UPDATE SKIP LOCKED
    )`;
}
