import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";

/** A change in the number of players who hold a score on a leaderboard. */
export type CountChange = { leaderboard: string; score: number; players: number };

/** Writes the SQL for a score's rank on a leaderboard: one more than the players with a higher score. */
export function rankOf(leaderboard: Prisma.Sql, score: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT 1 + coalesce(sum(higher.players), 0)::int
    FROM "ScoreCount" AS higher
    WHERE higher.board = ${leaderboard} AND higher.score > ${score}
  )`;
}

/**
 * Changes the counts of players per score. Every player writes to these rows, so call this last in
 * a transaction, and only once. It locks them in a fixed order, so two calls can't deadlock.
 */
export async function changeCounts(tx: Queries, changes: CountChange[]): Promise<void> {
  if (changes.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "ScoreCount" AS stored (board, score, players)
    SELECT leaderboard, score, players
    FROM json_to_recordset(${JSON.stringify(changes)}::json) AS change(leaderboard text, score int, players int)
    ORDER BY leaderboard, score
    ON CONFLICT (board, score) DO UPDATE SET players = stored.players + excluded.players`;
}

/** Puts a player's standings on the public leaderboards, or takes them off. Lock the player first. */
export async function setListed(tx: Queries, playerId: number, listed: boolean): Promise<void> {
  const changed = await tx.standing.updateManyAndReturn({
    where: { playerId, listed: !listed },
    data: { listed },
    select: { leaderboard: true, score: true },
  });
  const changes = changed.map((standing) => ({ ...standing, players: listed ? 1 : -1 }));
  await changeCounts(tx, changes);
}
