import { itemAt } from "../../lists";
import type { Result } from "../../modes/ranked-game";
import { leaderboardsOf } from "../../scores/leaderboards";
import { standingsOf, type Standing } from "../../scores/standing";
import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";
import { changeCounts, rankOf, type CountChange } from "./counts";

/** A score and the rank that goes with it. */
export type ScoreAndRank = { score: number; rank: number };

/** What a result did on its main leaderboard. `before` is null for a player new to that leaderboard. */
export type RankChange = { before: ScoreAndRank | null; after: ScoreAndRank; listed: boolean };

/** A player whom the transaction has locked, and whether they are on the public leaderboards. */
type Scorer = { id: number; listed: boolean };

/** One standing, before a result and after it. */
type StandingChange = Omit<RankChange, "listed"> & { leaderboard: string };

/**
 * Updates the standings on each leaderboard of a game that has just finished. `nearby` is the
 * game's result and those within its mode's `reach`.
 */
export async function recordResult(
  tx: Queries,
  player: Scorer,
  game: Result,
  nearby: Result[],
): Promise<RankChange | undefined> {
  const scored = standingsOf(nearby);
  const won = game.outcome === "won" ? 1 : 0;
  const gains = leaderboardsOf(game).flatMap((key) =>
    scored
      .filter(({ leaderboard }) => leaderboard === key)
      .map(({ leaderboard, score }) => ({ leaderboard, score, won, lost: 1 - won })),
  );
  return gains.length > 0 ? addToStandings(tx, player, gains) : undefined;
}

/** Adds wins and losses to some of a player's standings, and reports on the first of them. */
export async function addToStandings(
  tx: Queries,
  player: Scorer,
  gains: Standing[],
): Promise<RankChange> {
  const changes = await storeStandings(tx, player, gains);
  if (player.listed) await changeCounts(tx, changes.flatMap(countChangesFor));
  const { before, after } = itemAt(changes, 0);
  return { before, after, listed: player.listed };
}

/** Stores the gains, keeping each standing's better score, and returns what changed, in their order. */
async function storeStandings(
  tx: Queries,
  player: Scorer,
  gains: Standing[],
): Promise<StandingChange[]> {
  // A subquery in RETURNING sees the table as it was before the statement, so it finds the old score.
  const changes = await tx.$queryRaw<StandingChange[]>`
    INSERT INTO "Standing" AS stored ("playerId", board, score, won, lost, listed)
    SELECT ${player.id}::int, leaderboard, score, won, lost, ${player.listed}::boolean
    FROM json_to_recordset(${JSON.stringify(gains)}::json) AS gain(leaderboard text, score int, won int, lost int)
    ON CONFLICT ("playerId", board) DO UPDATE SET
      score = greatest(stored.score, excluded.score),
      won = stored.won + excluded.won,
      lost = stored.lost + excluded.lost
    RETURNING
      stored.board AS leaderboard,
      (
        SELECT ${scoreAndRankOf(Prisma.sql`earlier`)}
        FROM "Standing" AS earlier
        WHERE earlier."playerId" = stored."playerId" AND earlier.board = stored.board
      ) AS before,
      ${scoreAndRankOf(Prisma.sql`stored`)} AS after`;
  return gains.flatMap((gain) =>
    changes.filter(({ leaderboard }) => leaderboard === gain.leaderboard),
  );
}

/** Writes the SQL for the {@link ScoreAndRank} of a row of the standings, given its alias. */
function scoreAndRankOf(standing: Prisma.Sql): Prisma.Sql {
  const score = Prisma.sql`${standing}.score`;
  const rank = rankOf(Prisma.sql`${standing}.board`, score);
  return Prisma.sql`json_build_object('score', ${score}, 'rank', ${rank})`;
}

/** Moves a player from the count for their old score to the count for their new one. */
function countChangesFor({ leaderboard, before, after }: StandingChange): CountChange[] {
  if (before?.score === after.score) return [];
  const arrives = { leaderboard, score: after.score, players: 1 };
  if (!before) return [arrives];
  return [{ leaderboard, score: before.score, players: -1 }, arrives];
}
