import { MARK } from "../../lib/game/rules";
import { inTransaction } from "../../lib/server/database/bulk";
import { query } from "../harness/scratch-database";

/** The id of the first class's teacher. Each later class has the next player. */
export const FIRST_TEACHER: number = 1000;

const PUPILS: number = 30;
const TASKS: number = 5;
const GAMES_A_TASK: number = 4;
const TOURNAMENTS: number = 3;
const ROUNDS: number = 3;

// A match in which each side resigned one game.
const MATCH_STATE: string = JSON.stringify({
  offer: "classic",
  rematch: null,
  left: null,
  games: ["host", "friend"].map((winner) => {
    return { rules: MARK, start: [40], first: "host", moves: "", winner, resigned: true };
  }),
});

// Makes the classes, each with its pupils. Only the size of their summaries matters here.
const CLASSES: string = `
  INSERT INTO "Classroom" ("teacherId", name, code, open, "createdAt")
  SELECT ${FIRST_TEACHER} + nth - 1, 'Year 7', lpad(nth::text, 6, '0'), false, now() - interval '90 days'
  FROM wanted ORDER BY nth;

  INSERT INTO "Player" (name, "nameKey", look, "caselessLook", stamp, "createdAt", guest, "pupilOfId", card)
  SELECT card, card, card, card, '1', class."createdAt", true, class.id, card
  FROM "Classroom" AS class, generate_series(1, ${PUPILS}) seat,
    LATERAL (SELECT lpad((class.id * ${PUPILS} + seat)::text, 12, '0') AS card) made
  ORDER BY card;

  INSERT INTO "Member" ("classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt")
  SELECT "pupilOfId", id, 'Pupil ' || id, id, id, id, "createdAt"
  FROM "Player" WHERE "pupilOfId" IS NOT NULL ORDER BY id;

  INSERT INTO "MemberSummary" ("memberId", games, decisions, misses, "lastPlayed")
  SELECT id, ${TASKS * GAMES_A_TASK}, repeat('10', 50), '{}', now() FROM "Member"`;

// Sets each class's tasks, and gives every pupil copies of some classic games in each.
const TASKS_AND_GAMES: string = `
  INSERT INTO "Task" ("classId", subtract, divide, last, heaps, low, high, wins, "setAt")
  SELECT id, '{1}', 2, 'wins', 1, 3, 12, 10, "createdAt"
  FROM "Classroom", generate_series(1, ${TASKS}) ORDER BY id;

  INSERT INTO "RankedGame" ("playerId", mode, stage, subtract, divide, last, start, first, moves, outcome,
    "startedAt", "finishedAt")
  SELECT member."playerId", 'task', task.id, game.subtract, game.divide, game.last, start, first, moves, outcome,
    played, played
  FROM "Task" AS task
  JOIN "Member" AS member USING ("classId"),
    (SELECT * FROM "RankedGame" WHERE mode = 'classic' ORDER BY id LIMIT ${GAMES_A_TASK}) AS game,
    LATERAL (SELECT now() - task.id % 80 * interval '1 day' AS played) moment`;

// Holds each class's tournaments, in which neighbours on the register meet in every round.
const TOURNAMENTS_AND_MATCHES: string = `
  INSERT INTO "Tournament" ("classId", preset, round, "startedAt", "endsAt")
  SELECT id, 'classic', ${ROUNDS}, "createdAt", now() + (nth - ${TOURNAMENTS} + 0.5) * interval '60 days'
  FROM "Classroom", generate_series(1, ${TOURNAMENTS}) nth ORDER BY id, nth;

  INSERT INTO "Entrant" ("tournamentId", "memberId", "readyAfter")
  SELECT tournament.id, member.id, 0 FROM "Tournament" AS tournament JOIN "Member" AS member USING ("classId");

  CREATE TEMP TABLE paired ON COMMIT DROP AS
  SELECT nextval(pg_get_serial_sequence('"Duel"', 'id')) AS "duelId", tournament.id AS "tournamentId", "classId",
    nth AS round, host.id AS host, friend.id AS friend, host."playerId" AS "hostId", friend."playerId" AS "friendId"
  FROM "Tournament" AS tournament
  JOIN "Member" AS host USING ("classId")
  JOIN "Member" AS friend USING ("classId"), generate_series(1, ${ROUNDS}) nth
  WHERE host.id % 2 = 1 AND friend.id = host.id + 1;

  INSERT INTO "Duel" (id, token, "hostId", "friendId", state, version, open, "createdAt", "playedAt")
  SELECT "duelId", lpad("duelId"::text, 22, 'A'), "hostId", "friendId",
    '${MATCH_STATE}'::jsonb || jsonb_build_object('match',
      jsonb_build_object('classId', "classId", 'round', round, 'computer', false)),
    5, false, now(), now()
  FROM paired;

  INSERT INTO "Match" ("tournamentId", round, "duelId", "hostId", "friendId")
  SELECT "tournamentId", round, "duelId", host, friend FROM paired`;

/** Adds classes, with a term's tasks and tournaments, to a filled database that has none. */
export async function addSchools(url: string, classes: number): Promise<void> {
  if (await findPupil(url)) return;
  await inTransaction({ url }, async (client) => {
    await client.query(
      `CREATE TEMP TABLE wanted ON COMMIT DROP AS SELECT generate_series(1, ${classes}) nth`,
    );
    for (const sql of [CLASSES, TASKS_AND_GAMES, TOURNAMENTS_AND_MATCHES]) await client.query(sql);
  });
  await query(url, "VACUUM ANALYZE");
}

/** Finds the id of a pupil of the first class. */
export async function findPupil(url: string): Promise<number | undefined> {
  const [pupil] = await query<{ id: number }>(
    url,
    `SELECT id FROM "Player" WHERE "pupilOfId" = 1 ORDER BY id LIMIT 1`,
  );
  return pupil?.id;
}
