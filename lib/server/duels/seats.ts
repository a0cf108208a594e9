import { kindOf } from "../../account/kind";
import { MATCH_GAMES } from "../../duel/limits";
import { playsOfDuel } from "../../progress/play";
import { lockPlayer } from "../account/players";
import type { Session } from "../account/session";
import type { Database, Queries } from "../database/client";
import { lockDuelsOf } from "../database/locks";
import { addToSummaries } from "../scores/summaries";
import { holdsSeat, readDuels, roleIn, seatedIn } from "./store";

/**
 * Sees that no duel is left waiting for a guest whose cookie is about to be replaced by `next`'s,
 * or by none. Their seats follow them to their own account, and any other duel ends with no loser.
 * Anyone but a guest can sign in again, so their duels are left alone.
 */
export async function settleGuestDuels(
  db: Database,
  current: Session | null,
  next: Session | null,
): Promise<void> {
  if (current?.kind !== "guest" || current.id === next?.id) return;
  await db.$transaction(async (tx) => {
    const account = await ownAccountOf(tx, current, next);
    const players = account ? [current, account] : [current];
    if (!(await lockPlayers(tx, players))) return;
    if (account) await summariseSeats(tx, current.id, account.id);
    await lockDuelsOf(tx, [current.id]);
    if (account) await moveSeats(tx, current.id, account.id);
    await tx.duel.deleteMany({ where: { hostId: current.id, version: 0 } });
    await callOffDuels(tx, current.id);
  });
}

/**
 * Gives the next session if it can be taken for the guest's own account. A class's computer is
 * often shared, so whoever signs in after a member of one is taken to be someone else.
 */
async function ownAccountOf(
  tx: Queries,
  guest: Session,
  next: Session | null,
): Promise<Session | null> {
  if (next?.kind !== "account") return null;
  const classes = await tx.member.count({ where: { playerId: guest.id } });
  return classes === 0 ? next : null;
}

/** Locks players by ascending id, and says whether each is still what their session claims. */
async function lockPlayers(tx: Queries, sessions: Session[]): Promise<boolean> {
  for (const session of sessions.toSorted((a, b) => a.id - b.id)) {
    const player = await lockPlayer(tx, session);
    if (!player || kindOf(player) !== session.kind) return false;
  }
  return true;
}

/** Counts the finished games that an account is about to take over from a guest, in its classes. */
async function summariseSeats(tx: Queries, guestId: number, accountId: number): Promise<void> {
  const classes = await tx.member.count({ where: { playerId: accountId } });
  if (classes === 0) return;
  const rows = await readDuels(tx, { where: seatedIn(guestId), orderBy: { id: "asc" } });
  for (const row of rows.filter((duel) => !holdsSeat(duel, accountId))) {
    const plays = playsOfDuel(row.state, roleIn(row, guestId), row.playedAt);
    await addToSummaries(tx, [{ playerId: accountId, startedAt: row.createdAt, plays }]);
  }
}

/**
 * Gives an account a guest's seats, except those that face its own. The version rises, so that the
 * other player's board hears of the new name, but an invitation's must stay 0.
 */
async function moveSeats(tx: Queries, guestId: number, accountId: number): Promise<void> {
  await tx.$executeRaw`
    UPDATE "Duel"
    SET "hostId" = CASE WHEN "hostId" = ${guestId} THEN ${accountId} ELSE "hostId" END,
      "friendId" = CASE WHEN "friendId" = ${guestId} THEN ${accountId} ELSE "friendId" END,
      version = CASE WHEN version = 0 THEN 0 ELSE version + 1 END
    WHERE ("hostId" = ${guestId} AND "friendId" IS DISTINCT FROM ${accountId})
      OR ("friendId" = ${guestId} AND "hostId" IS DISTINCT FROM ${accountId})`;
}

/** Ends those of a guest's duels that could have gone on, and leaves their games as they stand. */
async function callOffDuels(tx: Queries, guestId: number): Promise<void> {
  // Prisma can't change a part of a JSON value, and a guest may have any number of duels.
  await tx.$executeRaw`
    UPDATE "Duel"
    SET state = state || jsonb_build_object(
        'left', CASE WHEN "hostId" = ${guestId} THEN 'host' ELSE 'friend' END,
        'calledOff', true,
        'rematch', NULL
      ),
      open = false,
      version = version + 1
    WHERE ("hostId" = ${guestId} OR "friendId" = ${guestId})
      AND "hostId" IS NOT NULL
      AND "friendId" IS NOT NULL
      AND state ->> 'left' IS NULL
      AND state ->> 'calledOff' IS NULL
      AND NOT (state ->> 'match' IS NOT NULL AND state -> 'games' -> ${MATCH_GAMES - 1}::int ->> 'winner' IS NOT NULL)`;
}
