import type { Queries } from "../database/client";

/** So many more players, or fewer, holding a score on a leaderboard. */
export type Shift = { leaderboard: string; score: number; players: number };

/**
 * Changes the counts of players per score. Everyone shares these rows, so a transaction does this
 * last, once, and in one fixed order: it holds them briefly and can't deadlock.
 */
export async function shiftCounts(tx: Queries, shifts: Shift[]): Promise<void> {
  if (shifts.length === 0) return;
  await tx.$executeRaw`
    INSERT INTO "ScoreCount" AS c (board, score, players)
    SELECT * FROM json_to_recordset(${JSON.stringify(shifts)}::json) AS s(leaderboard text, score int, players int)
    ORDER BY leaderboard, score
    ON CONFLICT (board, score) DO UPDATE SET players = c.players + excluded.players`;
}

/** Reads a leaderboard's counts, and returns the function that turns a score into its rank. */
export async function readRanks(
  db: Queries,
  leaderboard: string,
): Promise<(score: number) => number> {
  const counts = await db.scoreCount.findMany({ where: { leaderboard } });
  return (score) =>
    counts.reduce((rank, row) => (row.score > score ? rank + row.players : rank), 1);
}

/** Lists or unlists a player's standings, and counts or uncounts them. The player must be locked. */
export async function setListed(tx: Queries, playerId: number, listed: boolean): Promise<void> {
  const changed = await tx.standing.updateManyAndReturn({
    where: { playerId, listed: !listed },
    data: { listed },
    select: { leaderboard: true, score: true },
  });
  await shiftCounts(
    tx,
    changed.map((standing) => ({ ...standing, players: listed ? 1 : -1 })),
  );
}
