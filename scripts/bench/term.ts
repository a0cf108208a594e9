import assert from "node:assert/strict";
import { range } from "../../lib/range";
import { inTransaction } from "../../lib/server/database/bulk";
import { rebuildSummaries } from "../../lib/server/progress/rebuild";
import { getPage, sendForm, type Caller } from "../harness/client";
import { listeningPath } from "../harness/listening";
import { query } from "../harness/scratch-database";
import { addActivities, ROUNDS, type ActivityCounts } from "./activities";
import { reportCpu, TRIES } from "./cpu";
import { report, timed } from "./figures";
import { callerFor, type Site } from "./site";

const PUPILS: number = 200;
const TEACHER_ID: number = PUPILS + 1;

// A term is twelve weeks. In each, a pupil plays 25 games and 3 sprints, and the class has 2 contests,
// a task and a tournament.
const GAMES_EACH: number = 300;
const SPRINTS_EACH: number = 36;
const CONTESTS: number = 24;
const ACTIVITIES: ActivityCounts = { tasks: 12, tournaments: 12 };

/** Measures what each request costs in a full class that has played for a term. */
export async function benchTerm(site: Site): Promise<void> {
  await addClass(site);
  await addTermOfPlay(site);
  await inTransaction({ url: site.databaseUrl }, (client) => addActivities(client, ACTIVITIES));
  const rebuildMs = await timed(() => inTransaction({ url: site.databaseUrl }, rebuildSummaries));
  report(`Summaries of ${PUPILS} pupils after a term`, `rebuilt in ${rebuildMs.toFixed(0)} ms`);
  await query(site.databaseUrl, "VACUUM ANALYZE");
  const teacher = await callerFor(site, TEACHER_ID);
  const pupil = await callerFor(site, 2);
  const requests: [string, Caller, string][] = [
    ["The teacher's page", teacher, "/classes/1"],
    ["Its update", teacher, listeningPath([{ topic: "class.1.classic", version: "" }])],
    ["The projector", teacher, "/classes/1/screen"],
    ["Its update", teacher, listeningPath([{ topic: "screen.1.classic", version: "" }])],
    ["One pupil's progress", teacher, "/classes/1/pupils/2"],
    ["A task's page", teacher, "/classes/1/tasks/1"],
    ["A tournament's results", teacher, "/classes/1/tournaments/1"],
    ["The CSV", teacher, "/classes/1/results"],
    ["The workbook", teacher, "/classes/1/workbook"],
    ["The cards", teacher, "/classes/1/cards"],
    ["A pupil's class page", pupil, "/classes/1"],
    ["A pupil's match", pupil, "/classes/1/tournament"],
    ["A pupil's own data", pupil, "/account/export"],
  ];
  for (const [name, caller, path] of requests) {
    await reportCpu(site, name, () => load(caller, path));
  }
  await reportCpu(site, '"Next round"', (nth) => beginRoundAfter(teacher, ROUNDS + nth));
  await checkRoundsBegun(site);
}

/** Ends a round of the open tournament, and pairs everyone for the next. */
async function beginRoundAfter(teacher: Caller, round: number): Promise<void> {
  const fields = {
    classId: "1",
    id: String(ACTIVITIES.tournaments),
    round: String(round),
    sure: "on",
  };
  const { refusal } = await sendForm(teacher, "/classes/1/screen", "nextRound", fields);
  assert.equal(refusal, undefined);
}

/** Checks that every press of "Next round" seated the whole class. */
async function checkRoundsBegun({ databaseUrl }: Site): Promise<void> {
  const matches = await query(databaseUrl, `SELECT FROM "Match" WHERE round > ${ROUNDS}`);
  assert.equal(matches.length, (TRIES * PUPILS) / 2);
}

/**
 * Loads a page or a download, and checks that it names a pupil. The workbook is compressed, so its
 * text isn't checked.
 */
async function load(caller: Caller, path: string): Promise<void> {
  const { status, body } = await getPage(caller, path);
  assert.equal(status, 200, path);
  assert.match(body, path.endsWith("workbook") ? /^PK/ : /Pupil \d/, path);
}

/** Makes the first players the pupils of a class, which they joined a term ago. */
async function addClass({ databaseUrl }: Site): Promise<void> {
  await query(
    databaseUrl,
    `INSERT INTO "Classroom" (name, code, open, "createdAt")
     VALUES ('Year 7', 'CDFHJK', true, now() - interval '90 days');

     INSERT INTO "Teacher" ("classId", "playerId") VALUES (1, ${TEACHER_ID});

     INSERT INTO "Member" ("classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt")
     SELECT 1, id, 'Pupil ' || id, id, id, id, now() - interval '90 days'
     FROM generate_series(1, ${PUPILS}) id;

     UPDATE "Player" SET guest = true, "pupilOfId" = 1, card = lpad(id::text, 12, '0')
     WHERE id <= ${PUPILS}`,
  );
}

/** Gives each pupil a term's games, sprints and contests, as copies of those that the site has. */
async function addTermOfPlay({ databaseUrl }: Site): Promise<void> {
  await query(
    databaseUrl,
    `INSERT INTO "Game" ("playerId", mode, stage, subtract, divide, last, start, first, moves, outcome,
       "startedAt", "finishedAt")
     SELECT pupil, mode, stage, subtract, divide, last, start, first, moves, outcome, played, played
     FROM generate_series(1, ${PUPILS}) pupil,
       (SELECT *, now() - random() * interval '84 days' AS played
        FROM "Game" WHERE mode <> 'daily' ORDER BY random() LIMIT ${GAMES_EACH}) AS game;

     INSERT INTO "Contest" ("classId", numbers, "startedAt", "endsAt")
     SELECT 1, '{1}', held, held + interval '3 minutes'
     FROM generate_series(${CONTESTS - 1}, 0, -1) nth,
       LATERAL (SELECT now() - interval '10 minutes' - nth * interval '3 days' AS held) moment`,
  );
  const contestIds = [...range(1, CONTESTS), ...range(1, SPRINTS_EACH).map(() => null)];
  await query(
    databaseUrl,
    `INSERT INTO "Sprint" ("playerId", "contestId", numbers, "startedAt", answers, score, ruling)
     SELECT pupil, contest, numbers, now() - random() * interval '84 days', answers, score,
       (CASE WHEN contest IS NULL THEN 'ranked' ELSE 'contest' END)::"Ruling"
     FROM generate_series(1, ${PUPILS}) pupil,
       unnest($1::int[]) contest,
       (SELECT * FROM "Sprint" ORDER BY score DESC LIMIT 1) AS run`,
    [contestIds],
  );
}
