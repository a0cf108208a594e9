import { range } from "../../lib/range";
import { inTransaction } from "../../lib/server/database/bulk";
import { query } from "../harness/scratch-database";
import { addActivities, type ActivityCounts } from "./activities";

/** How much a class has done. `games` and `sprints` are for each pupil, besides tasks and contests. */
export type History = ActivityCounts & {
  pupils: number;
  games: number;
  sprints: number;
  contests: number;
};

/** Makes class 1 of a filled site's first players, and gives it a history. The next player teaches it. */
export async function seedClass(url: string, history: History): Promise<void> {
  await addClass(url, history);
  await addPlay(url, history);
  await inTransaction({ url }, (client) => addActivities(client, history));
}

/** Makes the first players the pupils of a class, which they joined a term ago. */
async function addClass(databaseUrl: string, { pupils }: History): Promise<void> {
  await query(
    databaseUrl,
    `INSERT INTO "Classroom" (name, code, open, "createdAt")
     VALUES ('Year 7', 'CDFHJK', true, now() - interval '90 days');

     INSERT INTO "Teacher" ("classId", "playerId") VALUES (1, ${pupils + 1});

     INSERT INTO "Member" ("classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt")
     SELECT 1, id, 'Pupil ' || id, id, id, id, now() - interval '90 days'
     FROM generate_series(1, ${pupils}) id;

     UPDATE "Player" SET guest = true, "pupilOfId" = 1, card = lpad(id::text, 12, '0')
     WHERE id <= ${pupils}`,
  );
}

/** Gives each pupil games, sprints and contests, as copies of those that the site has. */
async function addPlay(
  databaseUrl: string,
  { pupils, games, sprints, contests }: History,
): Promise<void> {
  await query(
    databaseUrl,
    `INSERT INTO "Game" ("playerId", mode, stage, subtract, divide, last, start, first, moves, outcome,
       "startedAt", "finishedAt")
     SELECT pupil, mode, stage, subtract, divide, last, start, first, moves, outcome, played, played
     FROM generate_series(1, ${pupils}) pupil,
       (SELECT *, now() - random() * interval '84 days' AS played
        FROM "Game", generate_series(1, 10) WHERE mode <> 'daily' ORDER BY random() LIMIT ${games}) AS game;

     INSERT INTO "Contest" ("classId", numbers, "startedAt", "endsAt")
     SELECT 1, '{1}', held, held + interval '3 minutes'
     FROM generate_series(${contests - 1}, 0, -1) nth,
       LATERAL (SELECT now() - interval '10 minutes' - nth * interval '3 days' AS held) moment`,
  );
  const contestIds = [...range(1, contests), ...range(1, sprints).map(() => null)];
  await query(
    databaseUrl,
    `INSERT INTO "Sprint" ("playerId", "contestId", numbers, "startedAt", answers, score, ruling)
     SELECT pupil, contest, numbers, now() - random() * interval '84 days', answers, score,
       (CASE WHEN contest IS NULL THEN 'ranked' ELSE 'contest' END)::"Ruling"
     FROM generate_series(1, ${pupils}) pupil,
       unnest($1::int[]) contest,
       (SELECT * FROM "Sprint" ORDER BY score DESC LIMIT 1) AS run`,
    [contestIds],
  );
}
