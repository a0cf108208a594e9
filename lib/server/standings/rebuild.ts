import type pg from "pg";
import type { Result } from "../../ranking/ranked-game";
import { standingsOf, type Standing } from "../../standings/standing";
import { BATCH, batchesOf, type OnRowsDone } from "../database/bulk";

/** A game's result, and whose it is. */
type OwnedResult = Result & { playerId: number };

/** A row of the standings. */
type PlayerStanding = Standing & { playerId: number };

/**
 * Recomputes every standing and count from the games and sprints, inside the caller's transaction. Until that
 * ends, readers see the old leaderboards, and whatever writes to a player or a standing waits.
 */
export async function rebuildStandings(client: pg.Client, onRowsDone: OnRowsDone): Promise<void> {
  await client.query(
    `LOCK "Player" IN EXCLUSIVE MODE; DELETE FROM "Standing"; DELETE FROM "ScoreCount"`,
  );
  const pending: PlayerStanding[] = [];
  for await (const results of resultsByPlayer(client, onRowsDone)) {
    const { playerId } = results[0]!;
    pending.push(...standingsOf(results).map((tally) => ({ playerId, ...tally })));
    if (pending.length >= BATCH) await insertStandings(client, pending.splice(0));
  }
  await insertStandings(client, pending);
  await client.query(`
    INSERT INTO "Standing" ("playerId", board, score, won, lost, listed)
      SELECT "playerId", 'sprint:' || to_char(date_trunc('week', "startedAt"), 'YYYY-MM-DD'),
        max(score), sum(score), sum(length(answers) - score), bool_and(NOT (guest OR hidden))
      FROM "Sprint" JOIN "Player" p ON p.id = "playerId" WHERE ruling = 'ranked' GROUP BY 1, 2;
    INSERT INTO "ScoreCount" (board, score, players)
      SELECT board, score, count(*) FROM "Standing" WHERE listed GROUP BY board, score;
    ANALYZE "Player", "Game", "Sprint", "Standing", "ScoreCount"`);
}

/** Yields one player's results at a time, each mode's in the order started. */
async function* resultsByPlayer(
  client: pg.Client,
  onRowsDone: OnRowsDone,
): AsyncGenerator<OwnedResult[]> {
  const sql = `SELECT "playerId", mode, stage, day, outcome FROM "Game" ORDER BY "playerId", mode, id`;
  const current: OwnedResult[] = [];
  let read = 0;
  for await (const batch of batchesOf<OwnedResult>(client, sql)) {
    for (const result of batch) {
      if (current[0] && current[0].playerId !== result.playerId) yield current.splice(0);
      current.push(result);
    }
    onRowsDone("Games scored", (read += batch.length));
  }
  if (current.length > 0) yield current;
}

/** Stores many standings in one statement. */
async function insertStandings(client: pg.Client, standings: PlayerStanding[]): Promise<void> {
  const sql = `
    INSERT INTO "Standing" ("playerId", board, score, won, lost, listed)
    SELECT s.*, (SELECT NOT (guest OR hidden) FROM "Player" WHERE id = s."playerId")
    FROM json_to_recordset($1) AS s("playerId" int, leaderboard text, score int, won int, lost int)`;
  await client.query(sql, [JSON.stringify(standings)]);
}
