import { CONTEST_LATE_MS, LATE_MS, TIME_UP_MS } from "../../../sprint/run";
import type { Context } from "../../context";
import { Prisma } from "../../database/generated/client";
import { PODIUM_MS, type ActivityDefinition } from "../activity";
import { forTheWall, type WallScore } from "../leaderboards";
import type { TeacherRights } from "../rights";
import { listContests } from "./contests";
import { readOwnContest, type OwnContest } from "./entries";
import { readResult, type Outstanding } from "./results";

/** A contest on the projector. Its times are the server's, in milliseconds. */
export type WallContest = Outstanding & {
  id: number;
  open: boolean;
  noLives: boolean;
  startedAt: number;
  endsAt: number;
  readAt: number;
  scores: WallScore[];
  finished: number;
};

/** The data that pages get about a class's latest contest. */
export type ContestData = {
  state: { id: number; open: boolean; begunAt: string };
  /** Each entrant's name and how far their run has got, by their player's id. */
  play: Record<number, string> | null;
  wall: WallContest;
  desk: { open: boolean };
  own: OwnContest;
};

/** The contest activity: a sprint that is dealt once, so the whole class gets the same numbers. */
export const CONTEST: ActivityDefinition<ContestData, "contest"> = {
  pulseQuery,
  callOf: ({ id, open }) =>
    open ? { name: `contest ${id}`, subpage: "contest", message: "contest" } : null,
  readWall: readRecentContest,
  readDesk: async ({ db, now }, { classId }) => {
    const openContests = await db.contest.count({ where: { classId, endsAt: { gt: now() } } });
    return { open: openContests > 0 };
  },
  readOwn: readOwnContest,
  noneSince: (moment) => ({ contests: { none: { startedAt: { gt: moment } } } }),
  exported: {
    ofTaughtClass: {
      contests: {
        select: { startedAt: true, endsAt: true, noLives: true },
        orderBy: { id: "asc" },
      },
    },
    // A member's runs are exported with their other sprints.
    ofJoinedClass: {},
    ofMembership: {},
  },
};

/** Returns the latest contest, with each run's ruling or else how many of its deadlines have passed. */
function pulseQuery(now: Date): Prisma.Sql {
  const deadlines = [TIME_UP_MS, LATE_MS, CONTEST_LATE_MS];
  return Prisma.sql`
    SELECT json_build_object('id', contest.id, 'open', "endsAt" > ${now}::timestamp, 'begunAt', "startedAt") AS state,
      (
        SELECT json_object_agg(
          "playerId",
          name || coalesce(
            ruling::text,
            width_bucket(1000 * extract(epoch FROM ${now}::timestamp - run."startedAt"), ${deadlines}::numeric[])::text
          )
          ORDER BY "playerId"
        )
        FROM "Sprint" AS run
        JOIN "Member" USING ("playerId")
        WHERE "contestId" = contest.id AND "classId" = class.id
      ) AS play
    FROM (SELECT id, "startedAt", "endsAt" FROM "Contest" WHERE "classId" = class.id ORDER BY id DESC LIMIT 1) AS contest`;
}

/** Reads the latest contest, if it is open or has only just ended. */
async function readRecentContest(
  ctx: Context,
  teacher: TeacherRights,
): Promise<WallContest | null> {
  const readAt = ctx.now().getTime();
  const latest = (await listContests(ctx.db, teacher)).at(-1);
  if (!latest || readAt - latest.endsAt.getTime() >= PODIUM_MS) return null;
  const { rows, uncounted, ...awaited } = await readResult(ctx, teacher, latest);
  const endsAt = latest.endsAt.getTime();
  const finished = rows.length + uncounted.length;
  const scores = forTheWall(rows);
  const { id, noLives } = latest;
  return {
    id,
    noLives,
    open: endsAt > readAt,
    startedAt: latest.startedAt.getTime(),
    endsAt,
    readAt,
    scores,
    finished,
    ...awaited,
  };
}
