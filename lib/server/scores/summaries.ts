import { WINDOW } from "../../progress/decisions";
import type { Play } from "../../progress/play";
import { MISSES_KEPT, summaryOf } from "../../progress/summary";
import type { Queries } from "../database/client";

/** The games or sprint that one player has just finished, and when that play began. */
export type Finish = { playerId: number; startedAt: Date; plays: Play[] };

/**
 * Adds newly finished play to each player's summary in each of their classes, so that the teacher's
 * table needn't judge any game. It locks those classes against deletion, so to keep the order of
 * locks, call it before writing to a duel or to a contest's run.
 */
export async function addToSummaries(tx: Queries, finishes: Finish[]): Promise<void> {
  const playerIds = finishes.map(({ playerId }) => playerId);
  const gains = finishes.map(({ plays, ...finish }) => ({ ...finish, ...summaryOf(plays) }));
  // Play that began before the member joined adds nothing. It still counts as a change, since it
  // moves the class's leaderboards.
  await tx.$executeRaw`
    INSERT INTO "MemberSummary" AS stored ("memberId", games, decisions, misses, "bestSprint", "lastPlayed")
    SELECT member.id, coalesce(gain.games, 0), coalesce(gain.decisions, ''), coalesce(gain.misses, '{}'),
      gain."bestSprint", gain."lastPlayed"
    FROM "Classroom" AS class
    JOIN "Member" AS member ON member."classId" = class.id
    LEFT JOIN json_to_recordset(${JSON.stringify(gains)}::json) AS gain(
      "playerId" int, "startedAt" timestamp, games int, decisions text, misses text[], "bestSprint" int, "lastPlayed" timestamp
    ) ON gain."playerId" = member."playerId" AND gain."startedAt" >= member."joinedAt"
    WHERE member."playerId" = ANY(${playerIds}::int[])
    ORDER BY class.id, member.id
    FOR KEY SHARE OF class, member
    ON CONFLICT ("memberId") DO UPDATE SET
      games = stored.games + excluded.games,
      decisions = right(stored.decisions || excluded.decisions, ${WINDOW}::int),
      misses = (stored.misses || excluded.misses)[cardinality(stored.misses || excluded.misses) - ${MISSES_KEPT - 1}::int:],
      "bestSprint" = greatest(stored."bestSprint", excluded."bestSprint"),
      "lastPlayed" = greatest(stored."lastPlayed", excluded."lastPlayed"),
      changes = stored.changes + 1`;
}
