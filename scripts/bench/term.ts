import assert from "node:assert/strict";
import { inTransaction } from "../../lib/server/database/bulk";
import { rebuildSummaries } from "../../lib/server/progress/rebuild";
import { getPage, sendForm, type Caller } from "../harness/client";
import { listeningPath } from "../harness/listening";
import { query } from "../harness/scratch-database";
import { ROUNDS } from "./activities";
import { reportCpu, TRIES } from "./cpu";
import { report, timed } from "./figures";
import { seedClass, type History } from "./seed-class";
import { callerFor, type Site } from "./site";

const PUPILS: number = 200;
const TEACHER_ID: number = PUPILS + 1;

// A term is twelve weeks. In each, a pupil plays 25 games and 3 sprints, and the class has 2 contests,
// a task and a tournament.
const TERM: History = {
  pupils: PUPILS,
  games: 300,
  sprints: 36,
  contests: 24,
  tasks: 12,
  tournaments: 12,
  rounds: ROUNDS,
};

/** Measures what each request costs in a full class that has played for a term. */
export async function benchTerm(site: Site): Promise<void> {
  await seedClass(site.databaseUrl, TERM);
  const rebuildMs = await timed(() => inTransaction({ url: site.databaseUrl }, rebuildSummaries));
  report(`Summaries of ${PUPILS} pupils after a term`, `rebuilt in ${rebuildMs.toFixed(0)} ms`);
  await query(site.databaseUrl, "VACUUM ANALYZE");
  const teacher = await callerFor(site, TEACHER_ID);
  const pupil = await callerFor(site, 2);
  const requests: [string, Caller, string][] = [
    ["The teacher's page", teacher, "/classes/1/pupils"],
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
    id: String(TERM.tournaments),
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
