import type pg from "pg";
import type { Role } from "../../duel/duel";
import {
  playOfGame,
  playOfRun,
  playsOfDuel,
  type AnsweredRun,
  type Play,
} from "../../progress/play";
import { summaryOf } from "../../progress/summary";
import type { Game as GameRow } from "../database/generated/client";
import { parseDuelState } from "../duels/state";
import { logFault } from "../errors";
import { toGame } from "../ranked/rows";

/** A time, selected `AT TIME ZONE 'UTC'`. The driver would read a bare timestamp as local time. */
type Moment = { at: Date };

const MEMBER: string = `(SELECT "playerId", "joinedAt" FROM "Member" WHERE id = $1) AS member`;

/** Returns a member's finished ranked games since joining. */
const GAMES: string = `
  SELECT game.*, game."finishedAt" AT TIME ZONE 'UTC' AS at
  FROM ${MEMBER}
  JOIN "Game" AS game USING ("playerId")
  WHERE game."finishedAt" >= member."joinedAt" AND game."startedAt" >= member."joinedAt"
  ORDER BY game."finishedAt", game.id`;

/** Returns a member's duels since joining, each with their seat. */
const DUELS: string = `
  SELECT duel.id, duel.state, duel."playedAt" AT TIME ZONE 'UTC' AS at,
    CASE duel."hostId" WHEN member."playerId" THEN 'host' ELSE 'friend' END AS role
  FROM ${MEMBER}
  JOIN "Duel" AS duel ON duel."hostId" = member."playerId" OR duel."friendId" = member."playerId"
  WHERE duel."createdAt" >= member."joinedAt"
  ORDER BY duel.id`;

/** Returns a member's answered sprints since joining. */
const RUNS: string = `
  SELECT run.numbers, run.answers, run.ruling, run."noLives", run."startedAt" AT TIME ZONE 'UTC' AS "startedAt"
  FROM ${MEMBER}
  JOIN "Sprint" AS run USING ("playerId")
  WHERE run."startedAt" >= member."joinedAt" AND run.ruling IS NOT NULL
  ORDER BY run.id`;

/**
 * Recomputes every member's summary, inside the caller's transaction. Members' games can't finish
 * until that ends.
 */
export async function rebuildSummaries(client: pg.Client): Promise<void> {
  await client.query(`LOCK "Classroom" IN EXCLUSIVE MODE; DELETE FROM "MemberSummary"`);
  await buildMissingSummaries(client);
}

/** Works out the summaries of members who have none, as after an upgrade from version 0.2. */
export async function buildMissingSummaries(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ id: number }>(`
    SELECT id
    FROM "Member"
    WHERE NOT EXISTS (SELECT FROM "MemberSummary" WHERE "memberId" = id)
    ORDER BY "classId", id`);
  for (const { id } of rows) {
    const summary = summaryOf(await readPlays(client, id));
    // On a live site the member may have left, or finished their first game, since the list was read.
    await client.query(
      `INSERT INTO "MemberSummary" ("memberId", games, decisions, misses, "bestSprint", "lastPlayed")
       SELECT member.id, games, decisions, misses, "bestSprint", "lastPlayed"
       FROM "Classroom" AS class
       JOIN "Member" AS member ON member."classId" = class.id,
         json_populate_record(NULL::"MemberSummary", $2)
       WHERE member.id = $1
       FOR KEY SHARE OF class, member
       ON CONFLICT DO NOTHING`,
      [id, JSON.stringify(summary)],
    );
  }
}

/** Reads and judges all that a member has finished since joining. */
async function readPlays(client: pg.Client, memberId: number): Promise<Play[]> {
  const games = await client.query<GameRow & Moment>(GAMES, [memberId]);
  const duels = await client.query<{ id: bigint; state: unknown; role: Role } & Moment>(DUELS, [
    memberId,
  ]);
  const runs = await client.query<AnsweredRun>(RUNS, [memberId]);
  return [
    ...games.rows.flatMap(judgeGame),
    ...duels.rows.flatMap(({ id, state, role, at }) => {
      const duel = parseDuelState(id, state);
      return duel ? playsOfDuel(duel, role, at) : [];
    }),
    ...runs.rows.map(playOfRun),
  ];
}

/** Judges a stored game. A damaged one is logged and passed over, so that it can't stop a server's start. */
function judgeGame(row: GameRow & Moment): Play[] {
  try {
    return [playOfGame(toGame(row), row.at)];
  } catch (error) {
    logFault(error);
    return [];
  }
}
