import { CONTEST_MS, MAX_CONTESTS } from "../../classes/limits";
import { refuse, type Reply } from "../../refusal";
import { dealSprint } from "../../sprint/deal";
import { withPlayerLocked } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Deal } from "../sprints/sprints";
import { lockClass } from "./classes";
import type { ClassRights, MemberRights, TeacherRights } from "./rights";

/** When a contest was open. */
export type Contest = { id: number; startedAt: Date; endsAt: Date };

// For this long, pressing "Start" again after a lost reply gets the same run. Any longer, and the
// run could not be finished in time to count.
const REDEAL_MS: number = 10_000;

/** Deals one sprint for a whole class, unless a contest is open already. */
export function openContest(ctx: Context, teacher: TeacherRights): Promise<Reply> {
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
    await tx.contest.createMany({ data: { classId, numbers, startedAt, endsAt } });
    return null;
  });
}

/** Lets nobody else start. A run that has begun still counts when it arrives. */
export async function closeContest(ctx: Context, { classId }: TeacherRights): Promise<void> {
  const now = ctx.now();
  await ctx.db.contest.updateMany({
    where: { classId, endsAt: { gt: now } },
    data: { endsAt: now },
  });
}

/** Gives a pupil their one attempt at the class's open contest. It is sent in as any sprint is. */
export function dealContest(
  ctx: Context,
  session: Session,
  { classId, playerId }: MemberRights,
): Promise<Reply<Deal>> {
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const now = ctx.now();
    const contest = await tx.contest.findFirst({ where: { classId, endsAt: { gt: now } } });
    if (!contest) return refuse("contest-over");
    const { numbers } = contest;
    const entry = { contestId: contest.id, playerId };
    const earlier = await tx.sprint.findFirst({ where: entry });
    const run =
      earlier ?? (await tx.sprint.create({ data: { ...entry, numbers, startedAt: now } }));
    const dealtLongAgo = now.getTime() - run.startedAt.getTime() > REDEAL_MS;
    if (run.ruling || dealtLongAgo) return refuse("contest-taken");
    return { id: Number(run.id), numbers };
  });
}

/** Says whether a pupil has begun their attempt at a contest. */
export async function hasEntered(
  db: Queries,
  { playerId }: MemberRights,
  contest: Contest,
): Promise<boolean> {
  const entries = await db.sprint.count({ where: { contestId: contest.id, playerId } });
  return entries > 0;
}

/** Lists a class's contests, oldest first. */
export function listContests(db: Queries, { classId }: ClassRights): Promise<Contest[]> {
  const select = { id: true, startedAt: true, endsAt: true };
  return db.contest.findMany({ where: { classId }, select, orderBy: { id: "asc" } });
}

/** Picks out the contest that can still be started, if there is one. */
export function findOpen(contests: Contest[], now: Date): Contest | undefined {
  return contests.find(({ endsAt }) => endsAt > now);
}
