import { randomUUID } from "node:crypto";
import { DAY_MS } from "../../calendar";
import { between } from "../../game/random";
import { isRefusal, type Refusal } from "../../refusal";
import { keyedHash, type Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { logFault } from "../errors";
import { newAccountLimit, withinLimits } from "../limits";
import { sessionOf, type Session } from "./session";

/**
 * A request for a guest: the network address that it came from, and the ticket, a random value that
 * is the same for every request from one page.
 */
export type GuestRequest = { address: string; ticket?: string };

// How long a ticket goes on giving the guest that it made.
const TICKET_MS: number = 600_000;
// An idle guest is kept for 60 days. One more is added because `activeAt` is updated once a day.
const KEPT_MS: number = 61 * DAY_MS;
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

/** Notes that a guest is still playing. */
export async function keepGuest({ db, now }: Context, { id }: Session): Promise<void> {
  await db.player.updateMany({ where: { id, guest: true }, data: { activeAt: now() } });
}

/** Builds the row of the guest that a ticket stands for. */
function guestRow(ctx: Context, ticket: string, now: Date): Prisma.PlayerCreateManyInput {
  // No name can contain "#", so this key clashes only with a guest made from the same ticket.
  const key = `#${keyedHash(ctx, "guest", ticket)}`;
  return {
    name: `Guest ${between(1000, 9999, ctx.random)}`,
    nameKey: key,
    skeleton: key,
    caselessSkeleton: key,
    guest: true,
    // Signing out replaces this version. The ticket then no longer finds the guest, so the next
    // person at the same page is not given their games.
    sessionVersion: keyedHash(ctx, "session", ticket),
    createdAt: now,
    activeAt: now,
  };
}

/**
 * Deletes a few guests who have not played for 60 days. A guest who is in a class is kept, and
 * looked at again in 60 days. Guests are on no public leaderboard, so no rank needs correcting.
 */
async function clearIdleGuests({ db, now }: Context): Promise<void> {
  const idleSince = new Date(now().getTime() - KEPT_MS);
  await db.$executeRaw`
    WITH idle AS (
      SELECT id, EXISTS (SELECT FROM "Member" WHERE "playerId" = player.id) AS in_class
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
