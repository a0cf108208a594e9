import type pg from "pg";
import { MIGRATIONS } from "../../cli/database";
import type { Day } from "../../lib/calendar";
import { withMove, outcomeOf, positionOf } from "../../lib/game/game";
import { coinToss, perfectPlay, withReply } from "../../lib/game/opponents";
import { casualRandom, pick } from "../../lib/game/random";
import { range } from "../../lib/range";
import { classicSetup } from "../../lib/ranking/classic";
import { dailySetup } from "../../lib/ranking/daily";
import { ladderSetup } from "../../lib/ranking/ladder";
import { MODES } from "../../lib/ranking/modes";
import { stateOf, type RankedGame, type Setup } from "../../lib/ranking/ranked-game";
import { inTransaction } from "../../lib/server/database/bulk";
import { migrate } from "../../lib/server/database/migrate";
import { rebuildStandings } from "../../lib/server/standings/rebuild";
import { dealSprint } from "../../lib/sprint/deal";
import { answerTo } from "../../lib/sprint/run";
import { query } from "../harness/scratch-database";

const CHUNK: number = 100_000;
const VARIANTS: number = 5;

// For player p: how many games of a mode they have, game n's stage, and whether it was won.
// That makes three games a player on average, and a tenth as many for player 1 as there are players.
const SKILL: string = "random() < 0.4 + (p::bigint * 7919 % 58) / 100.0";
const HISTORIES: Record<string, { games: string; stage: string; won: string }> = {
  classic: {
    games:
      'CASE WHEN p = 1 THEN (SELECT max(id) FROM "Player") / 10 WHEN p % 50 = 0 THEN 2 + p / 50 % 69 ELSE 1 END',
    stage: "0",
    won: SKILL,
  },
  ladder: {
    games: "CASE WHEN p % 10 = 0 THEN 1 + p / 10 % 11 ELSE 0 END",
    stage: "(n + 2) / 3",
    won: "n <= p / 10 % 11",
  },
  daily: { games: "CASE WHEN p % 5 = 0 THEN 1 + p / 5 % 5 ELSE 0 END", stage: "n", won: SKILL },
};

/** Fills a database with players and real games. One already filled only has its day brought up to date. */
export async function fill(url: string, players: number, today: Day): Promise<void> {
  await migrate({ url }, MIGRATIONS);
  const changed = await inTransaction({ url }, async (client) => {
    if (
      (await client.query(`SELECT 1 FROM "ScoreCount" WHERE board = $1`, [`day:${today}`])).rowCount
    ) {
      return false;
    }
    const fresh = (await addPlayers(client, players)) > 0;
    await client.query(`DELETE FROM "Game" WHERE mode = 'daily'; DELETE FROM "Sprint"`);
    await addSprints(client, players, today);
    await addTemplates(client, today);
    for (const mode of fresh ? Object.keys(HISTORIES) : ["daily"]) {
      await addGames(client, mode, players);
    }
    await rebuildStandings(
      client,
      (what, rows) => rows % 500_000 === 0 && console.log(`  ${what}: ${rows}`),
    );
    return true;
  });
  if (changed) await query(url, "VACUUM ANALYZE");
}

/** Adds the players that are missing, and says how many that was. */
async function addPlayers(client: pg.Client, players: number): Promise<number> {
  console.log(`Filling a database of ${players.toLocaleString("en")} players…`);
  const { rowCount } = await client.query(
    `INSERT INTO "Player" (name, "nameKey", look, "caselessLook", stamp, "createdAt")
     SELECT 'Player ' || p, 'player ' || p, 'player' || p, 'player' || p, '1', now()
     FROM generate_series((SELECT count(*) + 1 FROM "Player"), $1::int) p`,
    [players],
  );
  return rowCount ?? 0;
}

/** Gives every fifth player a sprint today, and the busiest a tenth as many as there are players. */
async function addSprints(client: pg.Client, players: number, today: Day): Promise<void> {
  const numbers = dealSprint(casualRandom).slice(0, 40);
  await client.query(
    `INSERT INTO "Sprint" ("playerId", numbers, "startedAt", answers, score, ruling)
     SELECT p, ($1::int[])[:score], $2, left($3, score), score, 'ranked'
     FROM generate_series(1, $4::int) p, LATERAL (SELECT (p::bigint * 7919 % 41)::int AS score) s,
       generate_series(1, CASE WHEN p = 1 THEN $4::int / 10 WHEN p % 5 = 0 THEN 1 ELSE 0 END)`,
    [numbers, today, numbers.map(answerTo).join(""), players],
  );
}

/** Plays a few won and lost games of each stage, for the histories to copy. */
async function addTemplates(client: pg.Client, today: Day): Promise<void> {
  const draws: (() => Setup)[] = [
    () => classicSetup(casualRandom),
    ...range(0, 3).map((passed) => () => ladderSetup(passed, casualRandom)!),
    ...range(0, 4).map((started) => () => dailySetup(today, started)!),
  ];
  const rows = draws.flatMap((draw) =>
    range(0, 2 * VARIANTS - 1).map((n) => {
      const game = playUntil(draw, n < VARIANTS ? "won" : "lost");
      return { ...game, ...game.rules, ...stateOf(game), id: n % VARIANTS };
    }),
  );
  await client.query(
    `CREATE TEMP TABLE templates ON COMMIT DROP AS SELECT * FROM json_populate_recordset(NULL::"Game", $1)`,
    [JSON.stringify(rows)],
  );
}

/** Plays games until one ends as wanted. */
function playUntil(draw: () => Setup, outcome: "won" | "lost"): RankedGame {
  for (;;) {
    const setup = draw();
    const first = setup.first ?? pick(["player", "opponent"] as const, casualRandom);
    const { opponent } = MODES[setup.mode];
    let game = withReply<RankedGame>(
      { ...setup, id: 0, first, moves: [], outcome },
      opponent,
      casualRandom,
    );
    while (!outcomeOf(game)) {
      const move = (outcome === "won" ? perfectPlay : coinToss)(
        game.rules,
        positionOf(game),
        casualRandom,
      );
      game = withReply(withMove(game, move), opponent, casualRandom);
    }
    if (outcomeOf(game) === outcome) return game;
  }
}

/** Gives every player their history in one mode. Between them, the histories span the last year. */
async function addGames(client: pg.Client, mode: string, players: number): Promise<void> {
  const { games, stage, won } = HISTORIES[mode]!;
  for (let from = 1; from <= players; from += CHUNK) {
    const to = Math.min(players, from + CHUNK - 1);
    await client.query(
      `WITH wanted AS MATERIALIZED (
         SELECT p, n, ${stage} AS stage, ${won} AS won
         FROM generate_series($1::int, $2::int) p, generate_series(1, ${games}) n)
       INSERT INTO "Game" ("playerId", mode, stage, day, subtract, divide, last, start, first, moves, outcome, "startedAt", "finishedAt")
       SELECT p, mode, t.stage, day, subtract, divide, last, start, first, moves, outcome, at, at
       FROM wanted JOIN templates t ON mode = '${mode}' AND t.stage = wanted.stage
         AND (outcome = 'won') = won AND t.id = (p + n) % ${VARIANTS},
         LATERAL (SELECT current_date - p % 365 - n * interval '1 minute' AS at) moment
       ORDER BY p, n`,
      [from, to],
    );
    if (players > CHUNK) console.log(`  ${mode} games of ${to.toLocaleString("en")} players`);
  }
}
