import { randomUUID } from "node:crypto";
import { GUEST_KEPT_MS } from "../../account/limits";
import type { Name } from "../../account/name";
import { between } from "../../game/random";
import { isRefusal, type Refusal } from "../../refusal";
import { keyedHash, type Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { logFault } from "../errors";
import { newAccountLimit, withinLimits } from "../limits";
import { revokedAccess, updatePlayer } from "./players";
import { ownerOf, sessionOf, type PlayerMatch, type Session } from "./session";

/**
 * A request for a guest: the network address that it came from, and the ticket, a random value that
 * is the same for every request from one page.
 */
export type GuestRequest = { address: string; ticket?: string };

/** How long a repeated request with the same ticket gets the same guest or pupil. */
export const TICKET_MS: number = 600_000;

const CLEARED_AT_ONCE: number = 3;

/**
 * Makes a guest. The same ticket gives the same guest for ten minutes, so that pressing a button
 * twice doesn't make two.
 */
export async function createGuest(
  ctx: Context,
  { address, ticket = randomUUID() }: GuestRequest,
): Promise<Session | Refusal> {
  const now = ctx.now();
  const row = guestRow(ctx, ticket, now);
  const inserted = await withinLimits(
    ctx,
    [newAccountLimit(ctx, address)],
    () => ctx.db.player.createManyAndReturn({ data: row, skipDuplicates: true }),
    (rows) => rows.length > 0,
  );
  if (isRefusal(inserted)) return inserted;
  await clearIdleGuests(ctx).catch(logFault);

  // If nothing was inserted, an earlier request with this ticket has made the guest.
  const { nameKey, sessionVersion } = row;
  const guest =
    inserted[0] ?? (await ctx.db.player.findUnique({ where: { nameKey, sessionVersion } }));
  if (guest && now.getTime() - guest.createdAt.getTime() < TICKET_MS) return sessionOf(guest);
  // The ticket is too old, or its guest has signed out. Start again with a new ticket.
  return createGuest(ctx, { address });
}

/** Updates a guest's `activeAt`, so that they aren't deleted as idle. */
export async function keepGuest({ db, now }: Context, session: Session): Promise<void> {
  await updatePlayer(db, stillAGuest(session), { activeAt: now() });
}

/** Revokes a guest's session, so that the page's ticket can't sign the next person in as them. */
export async function revokeGuest({ db }: Context, session: Session): Promise<void> {
  await updatePlayer(db, stillAGuest(session), revokedAccess());
}

/** Says whether a guest has anything to lose with their cookie: a game, a sprint, a duel or a class. */
export async function hasRecord({ db }: Context, id: number): Promise<boolean> {
  const first = { select: { id: true }, take: 1 };
  const lists = await db.player.findUnique({
    where: { id },
    select: { games: first, sprints: first, hosted: first, joined: first, memberships: first },
  });
  return Object.values(lists ?? {}).some((list) => list.length > 0);
}

/**
 * Matches a session's player only if they are still a guest. It also checks `pupilOfId`, because a
 * cookie from version 0.2 marks a pupil as a guest.
 */
export function stillAGuest(session: Session): PlayerMatch {
  return { ...ownerOf(session), guest: true, pupilOfId: null };
}

/** Makes up the name of a player with no account. `unique` must differ from every other player's. */
export function anonymousNames({ random }: Context, unique: string): Name {
  // No name can contain "#", so no account's key or skeleton can clash with this.
  const key = `#${unique}`;
  const name = `Guest ${between(1000, 9999, random)}`;
  return { name, nameKey: key, skeleton: key, caselessSkeleton: key };
}

/** Builds the row of the guest that a ticket stands for. */
function guestRow(ctx: Context, ticket: string, now: Date): Prisma.PlayerCreateManyInput {
  return {
    ...anonymousNames(ctx, keyedHash(ctx, "guest", ticket)),
    guest: true,
    // Signing out replaces this version. The ticket then no longer finds the guest, so the next
    // person at the same page is not given their games.
    sessionVersion: keyedHash(ctx, "session", ticket),
    createdAt: now,
    activeAt: now,
  };
}

/**
 * Deletes a few guests who have not played for 60 days. A pupil, or a guest who is in a class, is
 * kept, and looked at again in 60 days. Guests are on no public leaderboard, so no rank needs correcting.
 */
async function clearIdleGuests({ db, now }: Context): Promise<void> {
  const idleSince = new Date(now().getTime() - GUEST_KEPT_MS);
  await db.$executeRaw`
    WITH idle AS (
      SELECT id, "pupilOfId" IS NOT NULL OR EXISTS (SELECT FROM "Member" WHERE "playerId" = player.id) AS in_class
      FROM "Player" AS player
      WHERE guest AND "activeAt" < ${idleSince}::timestamp
      ORDER BY "activeAt"
      LIMIT ${CLEARED_AT_ONCE}
      FOR UPDATE SKIP LOCKED
    ), kept AS (
      UPDATE "Player"
      SET "activeAt" = ${now()}::timestamp
      WHERE id IN (SELECT id FROM idle WHERE in_class)
    )
    DELETE FROM "Player"
    WHERE id IN (SELECT id FROM idle WHERE NOT in_class)`;
}
