import { CONTEST_MS, MAX_CONTESTS } from "../../classes/limits";
import { refuse, type Refusal } from "../../refusal";
import { dealSprint } from "../../sprint/deal";
import { ruleOn, type Ruling } from "../../sprint/run";
import { withPlayerLocked } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Deal } from "../sprints/sprints";
import type { LeaderboardRow } from "../standings/leaderboard";
import type { Access } from "./access";
import { lockClass } from "./classes";

/** When a contest was open. */
export type Contest = { id: number; startedAt: Date; endsAt: Date };

/** A contest's scores, best first, and how many are in mid-run. */
export type ContestResult = { rows: LeaderboardRow[]; playing: number };

/** A pupil's attempt. Until it is in, it has no ruling and no score. */
type ContestEntry = Omit<LeaderboardRow, "rank" | "listed"> & {
  contestId: number;
  startedAt: Date;
  ruling: Ruling | null;
};

// Long enough to press again after a lost reply, and short enough to finish within the grace.
const REDEAL_MS: number = 10_000;

/** Deals one sprint for a whole class, unless a contest is open already. */
export function openContest(ctx: Context, classId: number): Promise<Refusal | null> {
  const numbers = dealSprint(ctx.random);
  return ctx.db.$transaction(async (tx) => {
    if (!(await lockClass(tx, classId))) return refuse("not-found");
    const [held, startedAt] = [await listContests(tx, classId), ctx.now()];
    if (held.some(({ endsAt }) => endsAt > startedAt)) return null;
    if (held.length >= MAX_CONTESTS) return refuse("too-many-contests");
    const endsAt = new Date(startedAt.getTime() + CONTEST_MS);
    await tx.contest.createMany({ data: { classId, numbers, startedAt, endsAt } });
    return null;
  });
}

/** Lets nobody else start. A run that has begun still counts when it arrives. */
export async function closeContest({ db, now }: Context, classId: number): Promise<void> {
  await db.contest.updateMany({
    where: { classId, endsAt: { gt: now() } },
    data: { endsAt: now() },
  });
}

/** Gives a pupil their one attempt at the class's open contest. It is sent in as any sprint is. */
export function dealContest(
  ctx: Context,
  session: Session,
  classId: number,
): Promise<Deal | Refusal> {
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const startedAt = ctx.now();
    const contest = await tx.contest.findFirst({ where: { classId, endsAt: { gt: startedAt } } });
    if (!contest) return refuse("contest-over");
    const [whose, numbers] = [{ contestId: contest.id, playerId: session.id }, contest.numbers];
    const run =
      (await tx.sprint.findFirst({ where: whose })) ??
      (await tx.sprint.create({ data: { ...whose, numbers, startedAt } }));
    const used = run.ruling || startedAt.getTime() - run.startedAt.getTime() > REDEAL_MS;
    return used ? refuse("contest-taken") : { id: Number(run.id), numbers };
  });
}

/** Says whether a pupil has begun their attempt at the class's latest contest. */
export async function hasEntered(db: Queries, { contestId, playerId }: Access): Promise<boolean> {
  return contestId !== null && (await db.sprint.count({ where: { contestId, playerId } })) > 0;
}

/** Lists a class's contests, oldest first. */
export function listContests(db: Queries, classId: number): Promise<Contest[]> {
  const select = { id: true, startedAt: true, endsAt: true };
  return db.contest.findMany({ where: { classId }, select, orderBy: { id: "asc" } });
}

/** Reads the results of some contests in one statement. Someone who has left the class is in none. */
export async function readResults(
  { db, now }: Context,
  contests: Contest[],
): Promise<ContestResult[]> {
  const entries = await db.$queryRaw<ContestEntry[]>`
    SELECT "contestId", s."playerId", m.name, s."startedAt", ruling, score, score AS won, length(answers) - score AS lost
    FROM "Sprint" s JOIN "Contest" c ON c.id = "contestId"
      JOIN "Member" m ON m."classId" = c."classId" AND m."playerId" = s."playerId" AND m."joinedAt" <= s."startedAt"
    WHERE "contestId" = ANY(${contests.map(({ id }) => id)}::int[]) ORDER BY score DESC, m.id`;
  return contests.map(({ id }) =>
    rank(
      entries.filter(({ contestId }) => contestId === id),
      now(),
    ),
  );
}

/** Ranks the attempts that count. Equal scores share a rank. */
function rank(entries: ContestEntry[], now: Date): ContestResult {
  const scored = entries.filter(({ ruling }) => ruling === "contest");
  return {
    rows: scored.map(({ playerId, name, score, won, lost }) => ({
      playerId,
      name,
      score,
      won,
      lost,
      rank: 1 + scored.findIndex((other) => other.score === score),
      listed: true,
    })),
    playing: entries.filter(
      ({ ruling, startedAt }) =>
        !ruling && ruleOn(0, now.getTime() - startedAt.getTime()) !== "late",
    ).length,
  };
}
