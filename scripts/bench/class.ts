import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { range } from "../../lib/range";
import type { ScoredRun } from "../../lib/server/sprints/sprints";
import { startApp } from "../harness/app";
import { openRoom, rightAnswers, type Room } from "../harness/classroom";
import { becomeGuest, callAction, getPage, sendForm, type Caller } from "../harness/client";
import { describeWaits, report, timed } from "./figures";

/** Makes a request, noting how long it took. */
type Timer = <Reply>(request: Promise<Reply>) => Promise<Reply>;

const PUPILS: number[] = range(1, 200);

/** Has a full class join at the same instant on the embedded database, and then finish a contest. */
export async function benchClass(): Promise<void> {
  const app = await startApp();
  const room = await openRoom(app.url);
  const [joins, runs]: [number[], number[]] = [[], []];
  await Promise.all(PUPILS.map(() => getPage({ url: app.url, cookie: "" }, `/join/${room.code}`)));
  const began = Date.now();
  const pupils = await Promise.all(PUPILS.map((n) => join(room, n, timerOf(joins))));
  const [shown, placed] = [Date.now(), Math.max(...(await Promise.all(pupils.map(joinedAt))))].map(
    (at) => (at - began) / 1000,
  );
  report(
    "200 pupils press Join at once",
    `all have places after ${placed!.toFixed(1)} s, and their class's page after ${shown!.toFixed(1)} s; ${describeWaits(joins)}`,
    placed! <= 10,
  );
  await sendForm(room.teacher, room.path, "startContest", { classId: room.classId });
  await Promise.all(PUPILS.map((n) => compete(room, pupils[n - 1]!, n % 20, timerOf(runs))));
  const lines = (await getPage(room.teacher, `${room.path}/results`)).body
    .trim()
    .split("\r\n")
    .slice(1);
  assert.deepEqual(
    lines.map((line) => line.replace(/,.*,/, ",")),
    PUPILS.map((n) => `Pupil ${n},${n % 20}`),
  );
  report(
    "They all take a contest at once",
    `every score is in the results; ${describeWaits(runs)}`,
  );
  await app.stop();
}

/** Presses "Join" as someone new. */
async function join(
  { teacher: { url }, code, path }: Room,
  n: number,
  time: Timer,
): Promise<Caller> {
  const cookie = (await time(becomeGuest(url))) ?? "";
  const reply = await time(
    sendForm({ url, cookie }, `/join/${code}`, "join", { code, name: `Pupil ${n}` }),
  );
  assert.equal(reply.redirect, path, `A pupil was refused: ${reply.refusal}`);
  return { url, cookie };
}

/** Reads from a pupil's own data when they got their place. */
async function joinedAt(pupil: Caller): Promise<number> {
  return Date.parse(
    JSON.parse((await getPage(pupil, "/account/export")).body).memberships[0].joinedAt,
  );
}

/** Goes from the class's page to the contest, and scores so many. */
async function compete(
  { path, classId }: Room,
  pupil: Caller,
  score: number,
  time: Timer,
): Promise<void> {
  assert.ok((await time(getPage(pupil, path))).body.includes("Enter the contest"));
  assert.ok((await time(getPage(pupil, `${path}/contest`))).body.includes("one attempt"));
  const { id, numbers = [] } = await time(
    sendForm(pupil, `${path}/contest`, "enterContest", { classId }),
  );
  await setTimeout(8000);
  const sent = { id, answers: rightAnswers(numbers, score) };
  const { ruling } = await time(
    callAction<ScoredRun>(pupil, `${path}/contest`, "sendAnswers", sent),
  );
  assert.equal(ruling, "contest");
}

/** Makes a timer that adds to a list of waits. */
function timerOf(waits: number[]): Timer {
  return async (request) => (waits.push(await timed(() => request)), request);
}
