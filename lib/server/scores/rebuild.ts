import type pg from "pg";
import { itemAt } from "../../lists";
import type { Result } from "../../modes/ranked-game";
import { standingsOf, type Standing } from "../../scores/standing";
import { BATCH, batchesOf, type OnRowsDone } from "../database/bulk";

/** A game's result, and whose it is. */
type PlayerResult = Result & { playerId: number };

/** A standing, and whose it is. */
type PlayerStanding = Standing & { playerId: number };

/**
 * Recomputes every standing and count from the games and sprints, inside the caller's transaction.
 * Until that ends, readers see the old leaderboards, and anything that locks a player waits.
 */
export async function rebuildStandings(client: pg.Client, onRowsDone: OnRowsDone): Promise<void> {
  await client.query(`LOCK "Player" IN EXCLUSIVE MODE`);
  await client.query(`DELETE FROM "Standing"; DELETE FROM "ScoreCount"`);
  await scoreGames(client, onRowsDone);
  await scoreSprints(client);
  await countPlayersPerScore(client);
  await client.query(`ANALYZE "Player", "Game", "Sprint", "Standing", "ScoreCount"`);
}

/** Stores the standings that the ranked games give. */
async function scoreGames(client: pg.Client, onRowsDone: OnRowsDone): Promise<void> {
  let pending: PlayerStanding[] = [];
  for await (const results of resultsByPlayer(client, onRowsDone)) {
    const { playerId } = itemAt(results, 0);
    for (const standing of standingsOf(results)) pending.push({ playerId, ...standing });
    if (pending.length >= BATCH) {
      await insertStandings(client, pending);
      pending = [];
    }
  }
  await insertStandings(client, pending);
}

/** Stores each player's best sprint of each week, with that week's right and wrong answers. */
async function scoreSprints(client: pg.Client): Promise<void> {
  await client.query(`
    INSERT INTO "Standing" ("playerId", board, score, won, lost, listed)
    SELECT player.id,
      'sprint:' || to_char(date_trunc('week', sprint."startedAt"), 'YYYY-MM-DD') AS week,
      max(sprint.score),
      sum(sprint.score),
      sum(length(sprint.answers) - sprint.score),
      NOT (player.guest OR player.hidden)
    FROM "Sprint" AS sprint
    JOIN "Player" AS player ON player.id = sprint."playerId"
    WHERE sprint.ruling = 'ranked'
    GROUP BY player.id, week`);
}

/** Stores how many listed players hold each score. */
async function countPlayersPerScore(client: pg.Client): Promise<void> {
  await client.query(`
    INSERT INTO "ScoreCount" (board, score, players)
    SELECT board, score, count(*) FROM "Standing" WHERE listed GROUP BY board, score`);
}

/** Yields one player's results at a time, each mode's in the order started. */
async function* resultsByPlayer(
  client: pg.Client,
  onRowsDone: OnRowsDone,
): AsyncGenerator<PlayerResult[]> {
  const sql = `SELECT "playerId", mode, stage, day, outcome FROM "Game" ORDER BY "playerId", mode, id`;
  let current: PlayerResult[] = [];
  let read = 0;
  for await (const batch of batchesOf<PlayerResult>(client, sql)) {
    for (const result of batch) {
      if (current[0] && current[0].playerId !== result.playerId) {
        yield current;
        current = [];
      }
      current.push(result);
    }
    read += batch.length;
    onRowsDone("Games scored", read);
  }
  if (current.length > 0) yield current;
}

/** Stores many standings in one statement. */
async function insertStandings(client: pg.Client, standings: PlayerStanding[]): Promise<void> {
  const sql = `
    INSERT INTO "Standing" ("playerId", board, score, won, lost, listed)
    SELECT standing.*, (SELECT NOT (guest OR hidden) FROM "Player" WHERE id = standing."playerId")
    FROM json_to_recordset($1) AS standing("playerId" int, leaderboard text, score int, won int, lost int)`;
  await client.query(sql, [JSON.stringify(standings)]);
}
