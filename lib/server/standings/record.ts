import { leaderboardsOf, MODES, tallyLeaderboards, type Tally } from "../../ranking/modes";
import type { RankedGame, Result } from "../../ranking/ranked-game";
import type { Queries } from "../database/client";
import { readRanks, shiftCounts, type Shift } from "./counts";

/** A score and the rank that goes with it. */
export type Place = { score: number; rank: number };

/** What a result did on its main leaderboard. `before` is null for a player new to that leaderboard. */
export type Report = { before: Place | null; after: Place; listed: boolean };

/** One standing before and after a result. */
type StandingChange = { before: Tally | undefined; after: Tally };

/** Counts a game that has just finished on each of its leaderboards. The player must be locked. */
export async function recordResult(
  tx: Queries,
  { id: playerId, listed }: { id: number; listed: boolean },
  game: RankedGame,
): Promise<Report> {
  const leaderboards = leaderboardsOf(game);
  const stored = await tx.standing.findMany({
    where: { playerId, leaderboard: { in: leaderboards } },
  });
  const nearby = tallyLeaderboards(await nearbyResults(tx, playerId, game));
  const changes = leaderboards.map((leaderboard) => changeOn(leaderboard, stored, nearby, game));
  for (const { after } of changes) {
    const where = { playerId_leaderboard: { playerId, leaderboard: after.leaderboard } };
    await tx.standing.upsert({ where, create: { playerId, listed, ...after }, update: after });
  }
  const report = await reportOn(tx, changes[0]!);
  if (listed) await shiftCounts(tx, changes.flatMap(shiftsOf));
  return { ...report, listed };
}

/** Reads the games of the same mode within reach of this one, in the order started. */
function nearbyResults(tx: Queries, playerId: number, { id, mode }: RankedGame): Promise<Result[]> {
  const { reach } = MODES[mode];
  return tx.$queryRaw`
    (SELECT id, mode, stage, day, outcome FROM "Game"
      WHERE "playerId" = ${playerId} AND mode = ${mode}::"Mode" AND id < ${id} ORDER BY id DESC LIMIT ${reach})
    UNION ALL
    (SELECT id, mode, stage, day, outcome FROM "Game"
      WHERE "playerId" = ${playerId} AND mode = ${mode}::"Mode" AND id >= ${id} ORDER BY id LIMIT ${reach + 1})
    ORDER BY id`;
}

/** Adds a result to one leaderboard's standing. No score ever falls, so the better one stands. */
function changeOn(
  leaderboard: string,
  stored: Tally[],
  nearby: Tally[],
  { outcome }: Result,
): StandingChange {
  const before = stored.find((tally) => tally.leaderboard === leaderboard);
  const score = Math.max(
    before?.score ?? 0,
    nearby.find((tally) => tally.leaderboard === leaderboard)!.score,
  );
  const won = (before?.won ?? 0) + (outcome === "won" ? 1 : 0);
  const lost = (before?.lost ?? 0) + (outcome === "won" ? 0 : 1);
  return { before, after: { leaderboard, score, won, lost } };
}

/** Ranks the old score and the new. Only higher scores count, so the counts need no update first. */
async function reportOn(
  tx: Queries,
  { before, after }: StandingChange,
): Promise<Omit<Report, "listed">> {
  const rankOf = await readRanks(tx, after.leaderboard);
  return {
    before: before ? { score: before.score, rank: rankOf(before.score) } : null,
    after: { score: after.score, rank: rankOf(after.score) },
  };
}

/** Lists what a changed standing does to the counts. */
function shiftsOf({ before, after: { leaderboard, score } }: StandingChange): Shift[] {
  if (before?.score === score) return [];
  const leaving = before ? [{ leaderboard, score: before.score, players: -1 }] : [];
  return [...leaving, { leaderboard, score, players: 1 }];
}
