import { dayOf } from "../../calendar";
import { leaderboardKey, type Leaderboard } from "../../standings/leaderboards";
import type { Context } from "../context";
import type { LeaderboardRow } from "../standings/leaderboard";
import type { ClassRights } from "./rights";

/** A pupil's score, before it is ranked. */
export type Score = Omit<LeaderboardRow, "rank" | "listed">;

/** Ranks a class's pupils by their standings on one leaderboard, guests included. */
export async function readClassLeaderboard(
  { db, now }: Context,
  { classId }: ClassRights,
  name: Leaderboard,
): Promise<LeaderboardRow[]> {
  // Returns the members who have a standing on that leaderboard, in order of joining.
  const scores = await db.$queryRaw<Score[]>`
    SELECT "playerId", name, score, won, lost
    FROM "Member"
    JOIN "Standing" USING ("playerId")
    WHERE "classId" = ${classId} AND board = ${leaderboardKey(name, dayOf(now()))}
    ORDER BY id`;
  return rankScores(scores);
}

/** Sorts scores, best first. Equal scores share a rank, and keep their order. */
export function rankScores(scores: Score[]): LeaderboardRow[] {
  const sorted = scores.toSorted((a, b) => b.score - a.score);
  return sorted.map(({ playerId, name, score, won, lost }) => {
    const rank = 1 + sorted.findIndex((other) => other.score === score);
    return { playerId, name, score, won, lost, rank, listed: true };
  });
}
