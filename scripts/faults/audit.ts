import assert from "node:assert/strict";
import { outcomeOf, sideToMove } from "../../lib/game/game";
import { stateOf, type RankedGame } from "../../lib/modes/ranked-game";
import { connect, type Database } from "../../lib/server/database/client";
import { toGame } from "../../lib/server/ranked/rows";
import { readOwnRow } from "../../lib/server/scores/leaderboard";
import { auditDuels } from "./duels";
import type { Bot, Ledger } from "./ledger";
import { auditLesson } from "./lesson";
import { auditMembers } from "./members";
import { auditPupils } from "./pupils";
import { auditSprints } from "./sprints";
import { auditTeachers } from "./teachers";

/** A standing and its rank. */
type Expected = {
  playerId: number;
  board: string;
  score: number;
  won: number;
  lost: number;
  rank: number;
  listed: boolean;
};

/** Checks the database against what players were told, and the standings against the games. */
export async function audit(url: string, ledger: Ledger): Promise<void> {
  const db = connect(url, { poolSize: 1, leaseMs: 60_000 });
  const rows = await db.game.findMany();
  const games = new Map(rows.map((row) => [Number(row.id), toGame(row)]));
  const acks = ledger.bots.flatMap((bot) => bot.acks);
  for (const bot of [...ledger.bots, ...ledger.lesson.pupils]) checkAcks(bot, games);
  for (const game of games.values()) checkReplay(game);
  const standings = await checkStandings(db);
  assert.equal(ledger.rawErrors[0], undefined, `A player saw this: ${ledger.rawErrors[0]}`);
  const guests = await db.player.count({ where: { guest: true, pupilOfId: null } });
  const hidden = await db.player.count({ where: { hidden: true } });
  await db.$disconnect();
  await auditDuels(url, ledger.pairs);
  await auditSprints(url, ledger.bots);
  await auditMembers(url, ledger.bots);
  await auditPupils(url, ledger.room, ledger.pupils);
  await auditLesson(url, ledger.lesson);
  await auditTeachers(url, ledger.colleague);
  const deleted = ledger.bots.filter(({ leaving }) => leaving === "confirmed").length;
  console.log(
    `  Right: ${acks.length} acknowledged turns, ${games.size} games, ${standings} standings, ${deleted} deletions, ${guests} guests, ${hidden} hidden.`,
  );
}

/**
 * Checks that every turn acknowledged to a player is stored, and that no two were made from the
 * same state.
 */
function checkAcks({ acks, leaving }: Bot, games: Map<number, RankedGame>): void {
  const states = new Set(acks.map(({ gameId, against }) => `${gameId} ${against}`));
  assert.equal(
    states.size,
    acks.length,
    "Two turns against the same state were both acknowledged.",
  );
  for (const { gameId, state } of acks) {
    const game = games.get(gameId);
    if (!game && leaving) continue; // The game was deleted with its player.
    const lost = `Game ${gameId} lost an acknowledged turn.`;
    assert.ok(game, lost);
    assert.notEqual(leaving, "confirmed", `Game ${gameId} outlived its player.`);
    const stored = stateOf(game);
    assert.ok(stored.moves.startsWith(state.moves), lost);
    assert.equal(stored.first, state.first, lost);
    if (state.outcome) assert.equal(stored.outcome, state.outcome, lost);
  }
}

/** Checks that a game replays legally to its outcome, and is not waiting on the computer. */
function checkReplay(game: RankedGame): void {
  const onBoard = outcomeOf(game);
  const expected = game.outcome === "resigned" ? null : game.outcome;
  assert.equal(onBoard, expected, `Game ${game.id} has the wrong outcome.`);
  assert.ok(
    onBoard || sideToMove(game) === "player",
    `Game ${game.id} is waiting on the computer.`,
  );
}

/**
 * Compares every leaderboard row that the app would show with one worked out in SQL, and counts the
 * rows.
 */
async function checkStandings(db: Database): Promise<number> {
  const expected = await workOutStandings(db);
  const stored = await db.standing.count();
  const counted = await db.scoreCount.aggregate({ _sum: { players: true } });
  const listed = expected.filter((standing) => standing.listed);
  assert.equal(stored, expected.length, "The standings are miscounted.");
  assert.equal(counted._sum.players, listed.length, "The standings are miscounted.");
  for (const { board, ...line } of expected) {
    const row = await readOwnRow(db, board, line.playerId);
    const wrong = `Player ${line.playerId} is wrong on ${board}.`;
    assert.deepEqual(row, { ...line, name: row?.name }, wrong);
  }
  return expected.length;
}

/** Works out every standing and its rank from the games and sprints, without the app's code. */
function workOutStandings(db: Database): Promise<Expected[]> {
  return db.$queryRaw<Expected[]>`
    -- Each game, once for every leaderboard that it counts on.
    WITH placed AS (
      SELECT "playerId", id, stage, outcome,
        (outcome IS NOT DISTINCT FROM 'won')::int AS win,
        unnest(
          CASE WHEN mode = 'daily'
            THEN ARRAY['day:' || day, 'week:' || date_trunc('week', day::timestamp)::date]
            ELSE ARRAY[mode::text]
          END
        ) AS board
      FROM "Game"
      WHERE mode <> 'task'
    ),
    -- The wins in the 50 games up to each, and in the 3 games up to it at the same stage.
    windowed AS (
      SELECT *,
        sum(win) OVER (PARTITION BY "playerId", board ORDER BY id ROWS 49 PRECEDING) AS stretch,
        sum(win) OVER (PARTITION BY "playerId", board, stage ORDER BY id ROWS 2 PRECEDING) AS run
      FROM placed
    ),
    -- One row for each player on each leaderboard: those of games, then those of sprints.
    scored AS (
      SELECT "playerId", board,
        sum(win)::int AS won,
        (count(outcome) - sum(win))::int AS lost,
        CASE board
          WHEN 'classic' THEN max(stretch)
          WHEN 'ladder' THEN count(DISTINCT stage) FILTER (WHERE run = 3)
          ELSE sum(win)
        END::int AS score
      FROM windowed
      GROUP BY "playerId", board
      HAVING count(outcome) > 0
      UNION ALL
      SELECT "playerId",
        'sprint:' || date_trunc('week', "startedAt")::date AS board,
        sum(score)::int AS won,
        sum(cardinality(numbers) - score)::int AS lost,
        max(score) AS score
      FROM "Sprint"
      WHERE ruling = 'ranked' AND "contestId" IS NULL
      GROUP BY "playerId", board
    ),
    marked AS (
      SELECT scored.*, NOT guest AND NOT hidden AS listed
      FROM scored
      JOIN "Player" ON id = "playerId"
    )
    SELECT *, (
      SELECT 1 + count(*)
      FROM marked above
      WHERE above.board = marked.board AND above.listed AND above.score > marked.score
    )::int AS rank
    FROM marked`;
}
