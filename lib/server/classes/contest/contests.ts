import { CONTEST_MS, MAX_CONTESTS } from "../../../classes/limits";
import { refuse, type Reply } from "../../../refusal";
import { dealSprint } from "../../../sprint/deal";
import type { Context } from "../../context";
import type { Queries } from "../../database/client";
import { lockClass } from "../../database/locks";
import type { ClassRights, TeacherRights } from "../rights";

/** When a contest was open, and whether it is played with no lives. */
export type Contest = { id: number; startedAt: Date; endsAt: Date; noLives: boolean };

/** Opens a contest by dealing one sprint for the whole class. Does nothing if one is open. */
export function openContest(
  ctx: Context,
  teacher: TeacherRights,
  noLives: boolean = false,
): Promise<Reply> {
  const { classId } = teacher;
  const numbers = dealSprint(ctx.random);
  return ctx.db.$transaction(async (tx) => {
    const classroom = await lockClass(tx, classId);
    if (!classroom) return refuse("not-found");
    const contests = await listContests(tx, teacher);
    const startedAt = ctx.now();
    if (findOpen(contests, startedAt)) return null;
    if (contests.length >= MAX_CONTESTS) return refuse("too-many-contests");
    const endsAt = new Date(startedAt.getTime() + CONTEST_MS);
    await tx.contest.createMany({ data: { classId, numbers, startedAt, endsAt, noLives } });
    return null;
  });
}

/** Closes the open contest to new entries. A run that has begun still counts when it arrives. */
export async function closeContest(ctx: Context, { classId }: TeacherRights): Promise<void> {
  const now = ctx.now();
  await ctx.db.contest.updateMany({
    where: { classId, endsAt: { gt: now } },
    data: { endsAt: now },
  });
}

/** Lists a class's contests, oldest first. */
export function listContests(db: Queries, { classId }: ClassRights): Promise<Contest[]> {
  const select = { id: true, startedAt: true, endsAt: true, noLives: true };
  return db.contest.findMany({ where: { classId }, select, orderBy: { id: "asc" } });
}

/** Picks out the contest that can still be started, if there is one. */
export function findOpen(contests: Contest[], now: Date): Contest | undefined {
  return contests.find(({ endsAt }) => endsAt > now);
}
