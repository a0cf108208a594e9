import { randomUUID } from "node:crypto";
import { DAY_MS } from "../../calendar";
import { between } from "../../game/random";
import type { Refusal } from "../../refusal";
import { keyedHash, type Context } from "../context";
import { logFault } from "../errors";
import { newAccountLimit, withinLimits } from "../limits";
import { sessionOf, type Session } from "./session";

/** Where a press came from, and the random ticket of the page that it was on. */
export type GuestRequest = { address: string; ticket?: string };

const TICKET_MS: number = 600_000;
// Sixty days, and the one by which `activeAt` may lag.
const KEPT_MS: number = 61 * DAY_MS;
const CLEARED_AT_ONCE: number = 3;

/** Makes a guest. The same ticket gives the same guest for ten minutes, so a double press makes one. */
export async function createGuest(
  ctx: Context,
  { address, ticket = randomUUID() }: GuestRequest,
): Promise<Session | Refusal> {
  const [key, now] = [`#${keyedHash(ctx, "guest", ticket)}`, ctx.now()];
  // Derived from the ticket too, so that a guest who has signed out is not handed to the next person.
  const sessionVersion = keyedHash(ctx, "session", ticket);
  const forms = { nameKey: key, skeleton: key, caselessSkeleton: key };
  const name = `Guest ${between(1000, 9999, ctx.random)}`;
  const data = {
    ...forms,
    name,
    guest: true,
    sessionVersion,
    createdAt: now,
    activeAt: now,
  };
  const made = await withinLimits(
    ctx,
    [newAccountLimit(ctx, address)],
    () => ctx.db.player.createManyAndReturn({ data, skipDuplicates: true }),
    (rows) => rows.length > 0,
  );
  if ("refusal" in made) return made;
  await clearIdleGuests(ctx).catch(logFault);
  const guest =
    made[0] ?? (await ctx.db.player.findUnique({ where: { nameKey: key, sessionVersion } }));
  const fresh = guest && now.getTime() - guest.createdAt.getTime() < TICKET_MS;
  return fresh ? sessionOf(guest) : createGuest(ctx, { address });
}

/** Notes that a guest is still playing. */
export async function keepGuest({ db, now }: Context, { id }: Session): Promise<void> {
  await db.player.updateMany({ where: { id, guest: true }, data: { activeAt: now() } });
}

/** Deletes a few guests who have long stopped playing; no count has them. One in a class is given as long again. */
async function clearIdleGuests({ db, now }: Context): Promise<void> {
  await db.$executeRaw`
    WITH idle AS (
      SELECT id, EXISTS (SELECT FROM "Member" WHERE "playerId" = p.id) AS pupil FROM "Player" p
      WHERE guest AND "activeAt" < ${new Date(now().getTime() - KEPT_MS)}::timestamp
      ORDER BY "activeAt" LIMIT ${CLEARED_AT_ONCE} FOR UPDATE SKIP LOCKED
    ), kept AS (UPDATE "Player" SET "activeAt" = ${now()}::timestamp WHERE id IN (SELECT id FROM idle WHERE pupil))
    DELETE FROM "Player" WHERE id IN (SELECT id FROM idle WHERE NOT pupil)`;
}
