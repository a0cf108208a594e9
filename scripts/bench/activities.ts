import type pg from "pg";
import { MARK } from "../../lib/game/rules";

/** How many tasks each class has been set, and how many tournaments of how many rounds it has held. */
export type ActivityCounts = { tasks: number; tournaments: number; rounds?: number };

/** How many games each pupil has played in each task. */
export const GAMES_A_TASK: number = 4;

/** How many rounds a tournament usually has. */
export const ROUNDS: number = 3;

// A match in which each side resigned one game.
const MATCH_STATE: string = JSON.stringify({
  offer: "classic",
  rematch: null,
  left: null,
  games: ["host", "friend"].map((winner) => {
    return { rules: MARK, start: [40], first: "host", moves: "", winner, resigned: true };
  }),
});

/**
 * Gives every class tasks and tournaments that all of its members have played. Call it in a
 * transaction.
 */
export async function addActivities(
  client: pg.Client,
  { tasks, tournaments, rounds = ROUNDS }: ActivityCounts,
): Promise<void> {
  await client.query(tasksAndGames(tasks));
  await client.query(tournamentsAndMatches(tournaments, rounds));
}

/**
 * Writes SQL that sets each class's tasks, and gives every pupil copies of some classic games in
 * each.
 */
function tasksAndGames(tasks: number): string {
  return `
  INSERT INTO "Task" ("classId", subtract, divide, last, heaps, low, high, wins, "setAt")
  SELECT id, '{1}', 2, 'wins', 1, 3, 12, 10, "createdAt"
  FROM "Classroom", generate_series(1, ${tasks}) ORDER BY id;

  INSERT INTO "Game" ("playerId", mode, stage, subtract, divide, last, start, first, moves, outcome,
    "startedAt", "finishedAt")
  SELECT member."playerId", 'task', task.id, game.subtract, game.divide, game.last, start, first, moves, outcome,
    played, played
  FROM "Task" AS task
  JOIN "Member" AS member USING ("classId"),
    (SELECT * FROM "Game" WHERE mode = 'classic' ORDER BY id LIMIT ${GAMES_A_TASK}) AS game,
    LATERAL (SELECT now() - task.id % 80 * interval '1 day' AS played) moment`;
}

/**
 * Gives SQL that inserts each class's tournaments, leaving the last one open. Pupils with
 * consecutive ids are paired in every round.
 */
function tournamentsAndMatches(tournaments: number, rounds: number): string {
  return `
  INSERT INTO "Tournament" ("classId", preset, round, "startedAt", "endsAt")
  SELECT id, 'classic', ${rounds}, "createdAt", now() + (nth - ${tournaments} + 0.5) * interval '7 days'
  FROM "Classroom", generate_series(1, ${tournaments}) nth ORDER BY id, nth;

  INSERT INTO "Entrant" ("tournamentId", "memberId", "readyAfter")
  SELECT tournament.id, member.id, 0 FROM "Tournament" AS tournament JOIN "Member" AS member USING ("classId");

  CREATE TEMP TABLE paired ON COMMIT DROP AS
  SELECT nextval(pg_get_serial_sequence('"Duel"', 'id')) AS "duelId", tournament.id AS "tournamentId", "classId",
    nth AS round, host.id AS host, friend.id AS friend, host."playerId" AS "hostId", friend."playerId" AS "friendId"
  FROM "Tournament" AS tournament
  JOIN "Member" AS host USING ("classId")
  JOIN "Member" AS friend USING ("classId"), generate_series(1, ${rounds}) nth
  WHERE host.id % 2 = 1 AND friend.id = host.id + 1;

  INSERT INTO "Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt")
  SELECT "duelId", lpad("duelId"::text, 22, 'A'), "hostId", "friendId",
    '${MATCH_STATE}'::jsonb || jsonb_build_object('match',
      jsonb_build_object('classId', "classId", 'round', round, 'computer', false)),
    5, false, now(), now()
  FROM paired;

  INSERT INTO "Match" ("tournamentId", round, "duelId", "hostId", "friendId")
  SELECT "tournamentId", round, "duelId", host, friend FROM paired`;
}
