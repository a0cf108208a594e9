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
 * Deals with a guest's duels before their cookie is replaced by `next`'s or removed, so that nobody
 * waits for a player who can't return. If they are signing in to their own account, their seats
 * move to it. Any other duel is called off with no loser. Anyone but a guest can sign in again, so
 * their duels are left alone.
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
 * Gives `next` if it is presumably the guest's own account. Classroom computers are often shared,
 * so if the guest is in a class, whoever signs in next is assumed to be someone else.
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

/** Locks the players in id order. False if a session has ended, or a guest has since signed up. */
async function lockPlayers(tx: Queries, sessions: Session[]): Promise<boolean> {
  for (const session of sessions.toSorted((a, b) => a.id - b.id)) {
    const player = await lockPlayer(tx, session);
    if (!player || kindOf(player) !== session.kind) return false;
  }
  return true;
}

/** Adds a guest's finished duel games to the class summaries of the account that takes them over. */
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
 * Moves a guest's seats to an account, except in duels against that account. The version rises so
 * that the other player's board fetches the new name, but an invitation's must stay 0.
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

/** Calls off a guest's duels that haven't ended, without changing their games. */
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
