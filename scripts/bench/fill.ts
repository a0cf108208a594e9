import assert from "node:assert/strict";
import type pg from "pg";
import { MIGRATIONS } from "../../cli/database";
import type { Day } from "../../lib/calendar";
import { currentState, outcomeOf, withMove } from "../../lib/game/game";
import { coinToss, perfectPlay, withComputerMove } from "../../lib/game/opponents";
import { casualRandom, pick } from "../../lib/game/random";
import { classicSetup } from "../../lib/modes/classic";
import { dailySetup } from "../../lib/modes/daily";
import { ladderSetup } from "../../lib/modes/ladder";
import { MODES } from "../../lib/modes/modes";
import { stateOf, type RankedGame, type Setup } from "../../lib/modes/ranked-game";
import { range } from "../../lib/range";
import { inTransaction } from "../../lib/server/database/bulk";
import { migrate } from "../../lib/server/database/migrate";
import { columnsOfRules } from "../../lib/server/ranked/rows";
import { rebuildStandings } from "../../lib/server/scores/rebuild";
import { dealSprint } from "../../lib/sprint/deal";
import { answerTo } from "../../lib/sprint/run";
import { query } from "../harness/scratch-database";

/**
 * The games that players have had in one mode, as SQL expressions. They may use `player`, the
 * player's id; the last two may also use `nth`, which counts that player's games from 1.
 */
type History = { mode: string; games: string; stage: string; won: string };

/** Sets up a game at one stage of one mode. */
type Draw = () => Setup | null;

const PLAYERS_PER_STATEMENT: number = 100_000;
const PROGRESS_EVERY_ROWS: number = 500_000;
const MAX_SPRINT_SCORE: number = 40;

// How many different games are played out for each stage and outcome.
const VARIANTS: number = 5;

// SQL for a player's win rate, from 40% to 97%. Multiplying the id by a prime scatters the rates.
const WON_BY_SKILL: string = "random() < 0.4 + (player::bigint * 7919 % 58) / 100.0";

// The histories come to three games a player on average. Player 1 is the busiest, with a tenth as
// many classic games as there are players.
const CLASSIC: History = {
  mode: "classic",
  games: `CASE
    WHEN player = 1 THEN (SELECT max(id) FROM "Player") / 10
    WHEN player % 50 = 0 THEN 2 + player / 50 % 69
    ELSE 1
  END`,
  stage: "0",
  won: WON_BY_SKILL,
};

const LADDER: History = {
  mode: "ladder",
  games: "CASE WHEN player % 10 = 0 THEN 1 + player / 10 % 11 ELSE 0 END",
  stage: "(nth + 2) / 3",
  won: "nth <= player / 10 % 11",
};

const DAILY: History = {
  mode: "daily",
  games: "CASE WHEN player % 5 = 0 THEN 1 + player / 5 % 5 ELSE 0 END",
  stage: "nth",
  won: WON_BY_SKILL,
};

/**
 * Fills a database with players and legal games. In one that was filled on an earlier day, only the
 * daily games and the sprints are replaced.
 */
export async function fill(url: string, players: number, today: Day): Promise<void> {
  await migrate({ url }, MIGRATIONS);
  if (await isFilledFor(url, today)) return;
  await inTransaction({ url }, async (client) => {
    const added = await addPlayers(client, players);
    await client.query(`DELETE FROM "Game" WHERE mode = 'daily'; DELETE FROM "Sprint"`);
    await addSprints(client, players, today);
    await addTemplates(client, today);
    const histories = added > 0 ? [CLASSIC, LADDER, DAILY] : [DAILY];
    for (const history of histories) await addGames(client, history, players);
    await rebuildStandings(client, printProgress);
  });
  await query(url, "VACUUM ANALYZE");
}

/** Says whether a database already has the daily leaderboard of a given day. */
async function isFilledFor(url: string, day: Day): Promise<boolean> {
  const rows = await query(url, `SELECT 1 FROM "ScoreCount" WHERE board = $1`, [`day:${day}`]);
  return rows.length > 0;
}

/** Prints the progress of a long step, at intervals. */
function printProgress(what: string, rows: number): void {
  if (rows % PROGRESS_EVERY_ROWS === 0) console.log(`  ${what}: ${rows}`);
}

/** Adds the players that are missing, and says how many that was. */
async function addPlayers(client: pg.Client, players: number): Promise<number> {
  console.log(`Filling a database of ${players.toLocaleString("en")} players…`);
  const { rowCount } = await client.query(
    `INSERT INTO "Player" (name, "nameKey", look, "caselessLook", stamp, "createdAt")
     SELECT 'Player ' || nth, 'player ' || nth, 'player' || nth, 'player' || nth, '1', now()
     FROM generate_series((SELECT count(*) + 1 FROM "Player"), $1::int) nth`,
    [players],
  );
  return rowCount ?? 0;
}

/**
 * Gives every fifth player one sprint today. Player 1, the busiest, gets one for every ten players
 * on the site.
 */
async function addSprints(client: pg.Client, players: number, today: Day): Promise<void> {
  const numbers = dealSprint(casualRandom).slice(0, MAX_SPRINT_SCORE);
  const answers = numbers.map(answerTo).join("");
  await client.query(
    `INSERT INTO "Sprint" ("playerId", numbers, "startedAt", answers, score, ruling)
     SELECT player, ($1::int[])[:score], $2, left($3, score), score, 'ranked'
     FROM generate_series(1, $4::int) player,
       LATERAL (SELECT (player::bigint * 7919 % ${MAX_SPRINT_SCORE + 1})::int AS score) scored,
       generate_series(1, CASE
         WHEN player = 1 THEN $4::int / 10
         WHEN player % 5 = 0 THEN 1
         ELSE 0
       END)`,
    [numbers, today, answers, players],
  );
}

/** Plays a few won and lost games of each stage into a temporary table, for histories to copy. */
async function addTemplates(client: pg.Client, today: Day): Promise<void> {
  const draws: Draw[] = [
    () => classicSetup(casualRandom),
    ...range(0, 3).map((passed) => () => ladderSetup(passed, casualRandom)),
    ...range(0, 4).map((started) => () => dailySetup(today, started)),
  ];
  const rows: object[] = [];
  for (const draw of draws) {
    for (const outcome of ["won", "lost"] as const) {
      for (let variant = 0; variant < VARIANTS; variant++) {
        const game = playUntil(draw, outcome);
        rows.push({ ...game, ...columnsOfRules(game.rules), ...stateOf(game), id: variant });
      }
    }
  }
  await client.query(
    `CREATE TEMP TABLE templates ON COMMIT DROP AS
     SELECT * FROM json_populate_recordset(NULL::"Game", $1)`,
    [JSON.stringify(rows)],
  );
}

/** Plays games until one ends as wanted. */
function playUntil(draw: Draw, outcome: "won" | "lost"): RankedGame {
  const strategy = outcome === "won" ? perfectPlay : coinToss;
  for (;;) {
    const setup = draw();
    assert.ok(setup, "A mode has fewer stages than the histories need.");
    const first = setup.first ?? pick(["player", "opponent"] as const, casualRandom);
    const { opponent } = MODES[setup.mode];
    const unplayed: RankedGame = { ...setup, id: 0, first, moves: [], outcome };
    let game = withComputerMove(unplayed, opponent, casualRandom);
    while (!outcomeOf(game)) {
      const move = strategy(currentState(game), casualRandom);
      game = withComputerMove(withMove(game, move), opponent, casualRandom);
    }
    if (outcomeOf(game) === outcome) return game;
  }
}

/** Gives every player their history in one mode. Between them, the histories span the last year. */
async function addGames(client: pg.Client, history: History, players: number): Promise<void> {
  const { mode, games, stage, won } = history;
  for (let from = 1; from <= players; from += PLAYERS_PER_STATEMENT) {
    const to = Math.min(players, from + PLAYERS_PER_STATEMENT - 1);
    // Lists the games that these players should have, and copies a matching template for each.
    await client.query(
      `WITH wanted AS MATERIALIZED (
         SELECT player, nth, ${stage} AS stage, ${won} AS won
         FROM generate_series($1::int, $2::int) player, generate_series(1, ${games}) nth
       )
       INSERT INTO "Game" ("playerId", mode, stage, day, subtract, divide, last, hands, start, first,
         moves, outcome, "startedAt", "finishedAt")
       SELECT player, mode, templates.stage, day, subtract, divide, last, hands, start, first,
         moves, outcome, played, played
       FROM wanted
       JOIN templates ON mode = '${mode}'
         AND templates.stage = wanted.stage
         AND (outcome = 'won') = won
         AND templates.id = (player + nth) % ${VARIANTS},
       LATERAL (SELECT current_date - player % 365 - nth * interval '1 minute' AS played) moment
       ORDER BY player, nth`,
      [from, to],
    );
    if (players > PLAYERS_PER_STATEMENT) {
      console.log(`  ${mode} games of ${to.toLocaleString("en")} players`);
    }
  }
}
