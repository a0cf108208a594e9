import type { Session } from "../accounts/session";
import { keyedHash, type Context } from "../context";

/** What a class's page depends on. Only the teacher's is told of the code, the joins and the play. */
type PageFacts = { teaches: boolean; pupilCount: number; code: string; busy: boolean };

// Longer than a sprint can take to arrive.
const LATELY_MS: number = 90_000;
// How often the teacher's table is drawn again while pupils are playing.
const TABLE_MS: number = 15_000;

/**
 * Names the state of a class's page for one player, or gives null if they aren't in the class. A
 * poll asks this in one statement, so it checks the session itself, and gives away only a hash.
 */
export async function readPageVersion(
  ctx: Context,
  session: Session,
  classId: number,
): Promise<string | null> {
  const now = ctx.now();
  const lately = new Date(now.getTime() - LATELY_MS);
  const [facts] = await ctx.db.$queryRaw<PageFacts[]>`
    SELECT class.name, class.open, class.code, class."teacherId" = player.id AS teaches,
      member.name AS "pupilName",
      (SELECT count(*) FROM "Member" WHERE "classId" = class.id)::int AS "pupilCount",
      contest.id AS "contestId",
      contest."endsAt" > ${now}::timestamp AS "contestIsOpen",
      contest."endsAt" > ${lately}::timestamp AS "runsMayArrive",
      class."teacherId" = player.id AND EXISTS (
        SELECT FROM "Member" AS pupil
        WHERE pupil."classId" = class.id AND (
          EXISTS (SELECT FROM "Game" WHERE "playerId" = pupil."playerId" AND "finishedAt" > ${lately}::timestamp)
          OR EXISTS (SELECT FROM "Sprint" WHERE "playerId" = pupil."playerId" AND "startedAt" > ${lately}::timestamp)
        )
      ) AS busy
    FROM "Classroom" AS class
    JOIN "Player" AS player ON player.id = ${session.id} AND player.stamp = ${session.sessionVersion}
    LEFT JOIN "Member" AS member ON member."classId" = class.id AND member."playerId" = player.id
    LEFT JOIN LATERAL (
      SELECT id, "endsAt" FROM "Contest" WHERE "classId" = class.id ORDER BY id DESC LIMIT 1
    ) AS contest ON true
    WHERE class.id = ${classId}::bigint AND (class."teacherId" = player.id OR member.id IS NOT NULL)`;
  if (!facts) return null;
  if (!facts.teaches) return fingerprint(ctx, { ...facts, pupilCount: null, code: null });
  const redraws = facts.busy ? Math.floor(now.getTime() / TABLE_MS) : null;
  return fingerprint(ctx, { ...facts, redraws });
}

/** Sums some data up in a few characters. */
export function fingerprint(ctx: Context, data: unknown): string {
  return keyedHash(ctx, JSON.stringify(data)).slice(0, 12);
}
