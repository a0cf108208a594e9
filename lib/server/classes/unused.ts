import { ACTIVITY_NAMES } from "../../classes/activity-names";
import { UNUSED_MS } from "../../classes/limits";
import type { Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { ACTIVITIES } from "./activities";
import type { TeacherRights } from "./rights";

// Pupils are never deleted automatically, so the teachers of a class that has gone unused for a
// year are asked whether to delete it.

/** Filters class ids down to the classes that nobody has used for a year. */
export async function listUnused(ctx: Context, ids: number[]): Promise<number[]> {
  const classes = await ctx.db.classroom.findMany({
    where: { id: { in: ids }, ...unusedForAYear(ctx) },
    select: { id: true },
  });
  return classes.map(({ id }) => id);
}

/** Counts the site's classes that nobody has used for a year. */
export function countUnused(ctx: Context): Promise<number> {
  return ctx.db.classroom.count({ where: unusedForAYear(ctx) });
}

/** Records that a teacher wants to keep a class, so that they aren't asked again for a year. */
export async function keepForAYear(ctx: Context, { classId }: TeacherRights): Promise<void> {
  await ctx.db.classroom.updateMany({ where: { id: classId }, data: { keptAt: ctx.now() } });
}

/** Returns the time a year ago. A class with no use since then counts as unused. */
export function yearAgo({ now }: Context): Date {
  return new Date(now().getTime() - UNUSED_MS);
}

/** Matches a class that nobody has made, kept, joined, played in or set anything for in a year. */
function unusedForAYear(ctx: Context): Prisma.ClassroomWhereInput {
  const earlier = { lte: yearAgo(ctx) };
  const since = { gt: yearAgo(ctx) };
  return {
    createdAt: earlier,
    OR: [{ keptAt: null }, { keptAt: earlier }],
    AND: ACTIVITY_NAMES.map((name) => ACTIVITIES[name].noneSince(yearAgo(ctx))),
    members: { none: { OR: [{ joinedAt: since }, { summary: { lastPlayed: since } }] } },
  };
}
