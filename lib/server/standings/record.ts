import type { Result } from "../../ranking/ranked-game";
import { leaderboardsOf } from "../../standings/leaderboards";
import { standingsOf, type Standing } from "../../standings/standing";
import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";
import { RANK, shifting } from "./counts";

/** A score and the rank that goes with it. */
export type ScoreAndRank = { score: number; rank: number };

/** What a result did on its main leaderboard. `before` is null for a player new to that leaderboard. */
export type RankChange = { before: ScoreAndRank | null; after: ScoreAndRank; listed: boolean };

/** A player who is locked, and whether they are on the public leaderboards. */
type Holder = { id: number; listed: boolean };

/** Counts a game that has just finished on each of its leaderboards, given the results near it. */
export function recordResult(
  tx: Queries,
  player: Holder,
  game: Result,
  nearby: Result[],
): Promise<RankChange> {
  const [tallies, won] = [standingsOf(nearby), game.outcome === "won" ? 1 : 0];
  const gains = leaderboardsOf(game).map((key) => ({
    ...tallies.find(({ leaderboard }) => leaderboard === key)!,
    won,
    lost: 1 - won,
  }));
  return addToStandings(tx, player, gains);
}

/**
 * Adds wins and losses to some standings, keeping the better score, and reports on the first. It is
 * one statement, whose parts all see the tables as they were; only higher scores count in a rank.
 */
export async function addToStandings(
  tx: Queries,
  { id, listed }: Holder,
  gains: Standing[],
): Promise<RankChange> {
  const shifts = Prisma.sql`
    SELECT board, shift.* FROM change, LATERAL (VALUES (before, -1), (after, 1)) AS shift(score, players)
    WHERE ${listed} AND before IS DISTINCT FROM after AND shift.score IS NOT NULL`;
  const places = await tx.$queryRaw<ScoreAndRank[]>`
    WITH change AS (
      SELECT leaderboard AS board, s.score AS before, greatest(s.score, gain.score) AS after, gain.won, gain.lost
      FROM json_to_recordset(${JSON.stringify(gains)}::json) AS gain(leaderboard text, score int, won int, lost int)
        LEFT JOIN "Standing" s ON "playerId" = ${id} AND s.board = leaderboard
    ), stored AS (
      INSERT INTO "Standing" AS s ("playerId", board, score, won, lost, listed)
      SELECT ${id}::int, board, after, won, lost, ${listed}::boolean FROM change ON CONFLICT ("playerId", board)
      DO UPDATE SET score = excluded.score, won = s.won + excluded.won, lost = s.lost + excluded.lost
    ), counted AS (${shifting(shifts)})
    SELECT s.score, ${RANK} AS rank FROM (
      SELECT board, unnest(ARRAY[before, after]) AS score FROM change WHERE board = ${gains[0]!.leaderboard}) s
    WHERE s.score IS NOT NULL ORDER BY s.score`;
  return { before: places.at(-2) ?? null, after: places.at(-1)!, listed };
}
