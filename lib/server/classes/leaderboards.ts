import { dayOf } from "../../calendar";
import { leaderboardKey, type Leaderboard } from "../../scores/leaderboards";
import type { Context } from "../context";
import { Prisma } from "../database/generated/client";
import type { LeaderboardRow } from "../scores/leaderboard";
import type { ClassRights } from "./rights";

/** A pupil's score, before it is ranked. */
export type Score = Omit<LeaderboardRow, "rank" | "listed">;

/**
 * Ranks a class's members, guests included, on one leaderboard. A class stores no leaderboard of
 * its own: its members' site-wide standings are ranked as they are read.
 */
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

/** Writes a class and one of its leaderboards as an id for {@link scoresQuery}. */
export function scoresIdOf(classId: number, name: Leaderboard): string {
  return `${classId} ${name}`;
}

/** The lines of a class's leaderboard, best first. Null if it has none. */
export type ScoreFacts = {
  lines: [playerId: number, name: string, score: number, rank: number][] | null;
};

/** Returns the lines of each of some classes' leaderboards. */
export function scoresQuery(ids: string[], now: Date): Prisma.Sql {
  const keys = ids.map((id) => leaderboardKey(id.split(" ")[1] as Leaderboard, dayOf(now)));
  return Prisma.sql`
    SELECT wanted.id,
      (
        SELECT json_agg(json_build_array("playerId", name, score, rank) ORDER BY rank, id)
        FROM (
          SELECT id, "playerId", name, score, rank() OVER (ORDER BY score DESC)
          FROM "Member"
          JOIN "Standing" USING ("playerId")
          WHERE "classId" = split_part(wanted.id, ' ', 1)::bigint AND board = wanted.key
        ) AS line
      ) AS lines
    FROM unnest(${ids}::text[], ${keys}::text[]) AS wanted(id, key)`;
}

/** Ranks pupils' scores as a leaderboard's rows. */
export function rankScores(scores: Score[]): LeaderboardRow[] {
  return withRanks(scores).map(({ playerId, name, score, won, lost, rank }) => ({
    playerId,
    name,
    score,
    won,
    lost,
    rank,
    listed: true,
  }));
}

/** Sorts anything that has a score, best first. Equal scores share a rank, and keep their order. */
export function withRanks<Scored extends { score: number }>(
  scores: Scored[],
): (Scored & { rank: number })[] {
  const sorted = scores.toSorted((a, b) => b.score - a.score);
  return sorted.map((scored) => {
    const rank = 1 + sorted.findIndex(({ score }) => score === scored.score);
    return { ...scored, rank };
  });
}

/** A score on the projector. */
export type WallScore = Pick<LeaderboardRow, "rank" | "name" | "score">;

/** Picks the scores for the projector, which shows nobody who has scored nothing. */
export function forTheWall(rows: LeaderboardRow[]): WallScore[] {
  const scored = rows.filter(({ score }) => score > 0);
  return scored.map(({ rank, name, score }) => ({ rank, name, score }));
}
