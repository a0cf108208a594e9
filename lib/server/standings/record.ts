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

/** A player who is locked, and whether they are on the public leaderboards. */
type Holder = { id: number; listed: boolean };

/** Counts a game that has just finished on each of its leaderboards. */
export async function recordResult(tx: Queries, player: Holder, game: RankedGame): Promise<Report> {
  const nearby = tallyLeaderboards(await nearbyResults(tx, player.id, game));
  const won = game.outcome === "won" ? 1 : 0;
  const gains = leaderboardsOf(game).map((key) => ({
    ...nearby.find(({ leaderboard }) => leaderboard === key)!,
    won,
    lost: 1 - won,
  }));
  return addToStandings(tx, player, gains);
}

/** Adds wins and losses to some standings, keeping the better score, and reports on the first. */
export async function addToStandings(
  tx: Queries,
  { id: playerId, listed }: Holder,
  gains: Tally[],
): Promise<Report> {
  const keys = gains.map(({ leaderboard }) => leaderboard);
  const stored = await tx.standing.findMany({ where: { playerId, leaderboard: { in: keys } } });
  const changes = gains.map((gain) => changeBy(gain, stored));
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

/** Adds a gain to its standing. No score ever falls, so the better one stands. */
function changeBy({ leaderboard, score, won, lost }: Tally, stored: Tally[]): StandingChange {
  const before = stored.find((tally) => tally.leaderboard === leaderboard);
  const old = before ?? { score: 0, won: 0, lost: 0 };
  const after = {
    leaderboard,
    score: Math.max(old.score, score),
    won: old.won + won,
    lost: old.lost + lost,
  };
  return { before, after };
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
