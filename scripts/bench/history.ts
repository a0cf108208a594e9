import assert from "node:assert/strict";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { startEmbedded } from "../../cli/embedded";
import { dayOf } from "../../lib/calendar";
import {
  MAX_CONTESTS,
  MAX_PUPILS,
  MAX_ROUNDS,
  MAX_TASKS,
  MAX_TOURNAMENTS,
} from "../../lib/classes/limits";
import { getPage, sendForm, sendMove, type Caller } from "../harness/client";
import { scratchFolder } from "../harness/processes";
import { query } from "../harness/scratch-database";
import { cpuMsOf } from "./cpu";
import { noteWait, report, timed } from "./figures";
import { fill } from "./fill";
import { seedClass, type History } from "./seed-class";
import { callerFor, serve, statementsEach, type Site } from "./site";

/** A usual year, ten times that, and a class at every stated limit. */
export const HISTORIES = {
  usual: { pupils: 30, games: 1000, sprints: 0, tasks: 36, tournaments: 36, contests: 72 },
  tenfold: { pupils: 30, games: 10_000, sprints: 0, tasks: 360, tournaments: 360, contests: 720 },
  limits: {
    pupils: MAX_PUPILS,
    games: 1000,
    sprints: 0,
    tasks: MAX_TASKS,
    tournaments: MAX_TOURNAMENTS,
    rounds: MAX_ROUNDS,
    contests: MAX_CONTESTS,
  },
} satisfies Record<string, History>;

const PLAYERS: number = 1000;
const BYSTANDER_ID: number = 900;
const MOVES_EVERY_MS: number = 20;
const MAX_HELD_UP_MS: number = 200;

/** Measures what grows with a class's history, and then deletes the class. */
export async function benchHistory(site: Site, name: keyof typeof HISTORIES): Promise<void> {
  await seedClass(site.databaseUrl, HISTORIES[name]);
  await query(site.databaseUrl, "VACUUM ANALYZE");
  const teacher = await callerFor(site, HISTORIES[name].pupils + 1);
  const statements = await statementsEach(site, [teacher], downloadWorkbook);
  report(`${name}: statements for the workbook`, String(statements));
  await reportHistory(site, name, teacher);
  assert.deepEqual(await query(site.databaseUrl, `SELECT FROM "Classroom"`), []);
}

/** Measures a usual year on the embedded database, where everything waits for everything else. */
export async function benchEmbeddedHistory(): Promise<void> {
  const MARK_DATA_DIR = join(scratchFolder(), "data");
  const database = await startEmbedded(MARK_DATA_DIR);
  await fill(database.url, PLAYERS, dayOf(new Date()));
  await seedClass(database.url, HISTORIES.usual);
  await query(database.url, "ANALYZE");
  await database.close();
  const site = { app: await serve("", { MARK_DATA_DIR }), databaseUrl: "" };
  const teacher = await callerFor(site, HISTORIES.usual.pupils + 1);
  await downloadWorkbook(teacher);
  await reportHistory(site, "usual, embedded", teacher);
  await site.app.stop();
}

/** Reports a pupil's home page, the teacher's page, the workbook and the class's deletion. */
async function reportHistory(site: Site, name: string, teacher: Caller): Promise<void> {
  const { body } = await getPage(await callerFor(site, 2), "/");
  report(`${name}: a pupil's home page`, `${(body.length / 1000).toFixed(0)} KB`);
  await getPage(teacher, "/classes/1/pupils");
  await reportWork(site, `${name}: the teacher's page`, () =>
    getPage(teacher, "/classes/1/pupils"),
  );
  await reportWork(site, `${name}: the workbook`, () => downloadWorkbook(teacher));
  await reportWork(site, `${name}: deleting the class`, async () => {
    const fields = { classId: "1", sure: "on" };
    const { redirect } = await sendForm(teacher, "/classes/1/delete", "deleteWholeClass", fields);
    assert.match(redirect ?? "", /class-deleted/);
  });
}

/** Downloads the workbook, and checks that it is one. */
async function downloadWorkbook(teacher: Caller): Promise<void> {
  const { body } = await getPage(teacher, "/classes/1/workbook");
  assert.match(body.slice(0, 200), /^PK/);
}

/** Reports how long some work takes, and the longest that another player's move waits meanwhile. */
async function reportWork(site: Site, name: string, work: () => Promise<unknown>): Promise<void> {
  const bystander = await callerFor(site, BYSTANDER_ID);
  /** Sends a move in another's game, which is refused only after the game has been looked up. */
  const move = (): Promise<unknown> => sendMove(bystander, { id: 1, seen: 0, move: "1" });
  await move();
  const waits: number[] = [];
  const cpuBefore = cpuMsOf(site);
  let isDone = false;
  const working = timed(work).finally(() => {
    isDone = true;
  });
  while (!isDone) await Promise.all([noteWait(waits, move), setTimeout(MOVES_EVERY_MS)]);
  const longest = Math.max(...waits);
  const figures = `${(await working).toFixed(0)} ms, ${cpuMsOf(site) - cpuBefore} ms of CPU with the moves; the slowest move took ${longest.toFixed(0)} ms`;
  report(name, figures, longest <= MAX_HELD_UP_MS);
}
