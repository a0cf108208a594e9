import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";

/** So many more players, or fewer, holding a score on a leaderboard. */
export type CountChange = { leaderboard: string; score: number; players: number };

/** The rank of a row `s`, which has a `board` and a `score`. */
export const RANK: Prisma.Sql = Prisma.sql`
  (SELECT 1 + coalesce(sum(players), 0) FROM "ScoreCount" c WHERE c.board = s.board AND c.score > s.score)::int`;

/** Changes the counts of players per score. */
export async function changeCounts(tx: Queries, shifts: CountChange[]): Promise<void> {
  if (shifts.length === 0) return;
  await tx.$executeRaw(
    shifting(Prisma.sql`
    SELECT * FROM json_to_recordset(${JSON.stringify(shifts)}::json) AS s(leaderboard text, score int, players int)`),
  );
}

/**
 * Writes the statement that applies the shifts which a query selects. Everyone shares these rows, so a
 * transaction does this last, once, and in one fixed order: it holds them briefly and can't deadlock.
 */
export function shifting(shifts: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO "ScoreCount" AS c (board, score, players) ${shifts} ORDER BY 1, 2
    ON CONFLICT (board, score) DO UPDATE SET players = c.players + excluded.players`;
}

/** Lists or unlists a player's standings, and counts or uncounts them. The player must be locked. */
export async function setListed(tx: Queries, playerId: number, listed: boolean): Promise<void> {
  const changed = await tx.standing.updateManyAndReturn({
    where: { playerId, listed: !listed },
    data: { listed },
    select: { leaderboard: true, score: true },
  });
  await changeCounts(
    tx,
    changed.map((standing) => ({ ...standing, players: listed ? 1 : -1 })),
  );
}
