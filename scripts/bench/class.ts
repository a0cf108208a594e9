import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { range } from "../../lib/range";
import type { Refusal } from "../../lib/refusal";
import type { ScoredRun } from "../../lib/server/sprint/sprints";
import { startApp } from "../harness/app";
import {
  addNames,
  joinRoom,
  openRoom,
  readCards,
  rightAnswers,
  type Room,
} from "../harness/classroom";
import { callAction, getPage, getShown, sendForm, type Caller } from "../harness/client";
import { describeWaits, noteWait, rateOf, report, timed } from "./figures";

/** A pupil's name, and the score that they will get in the contest. */
type Pupil = { name: string; score: number };

/** A pupil who has joined the class. */
type Member = Pupil & { caller: Caller };

const PUPILS: Pupil[] = range(1, 200).map((n) => ({ name: `Pupil ${n}`, score: n % 20 }));
const MAX_JOIN_SECONDS: number = 8;
const MAX_ADDING_MS: number = 2000;
const GUESSES: number = 3000;
const GUESSERS: number = 16;

// How long a pupil waits before sending answers. The server doesn't rank a run that was answered
// faster than a person could.
const ANSWERING_MS: number = 8000;

/**
 * On the embedded database, has a full class join at the same instant and take a contest, and a
 * second class sign in by card.
 */
export async function benchClass(): Promise<void> {
  const app = await startApp();
  const room = await openRoom(app.url);
  const members = await reportJoining(room);
  await reportContest(room, members);
  const second = await openRoom(app.url);
  await reportAdding(second);
  await reportCards(second);
  await reportGuessing(app.url);
  await app.stop();
}

/** Times from everyone pressing "Join" until the last of them has their class's page. */
async function reportJoining(room: Room): Promise<Member[]> {
  const visitor = { url: room.teacher.url, cookie: "" };
  await Promise.all(PUPILS.map(() => getPage(visitor, `/join/${room.code}`)));
  const waits: number[] = [];
  const began = Date.now();
  const members = await Promise.all(PUPILS.map((pupil) => join(room, pupil, waits)));
  const seconds = (Date.now() - began) / 1000;
  report(
    `${PUPILS.length} pupils press Join at once`,
    `all see their class's page after ${seconds.toFixed(1)} s; ${describeWaits(waits)}`,
    seconds <= MAX_JOIN_SECONDS,
  );
  return members;
}

/** Times the adding of a full class's names. */
async function reportAdding(room: Room): Promise<void> {
  const names = PUPILS.map(({ name }) => name);
  const took = await timed(() => addNames(room, names));
  report(
    `Adding ${PUPILS.length} names`,
    `${took.toFixed(0)} ms, with the class's page`,
    took < MAX_ADDING_MS,
  );
}

/** Times from everyone sending their card's code until the last of them has their class's page. */
async function reportCards(room: Room): Promise<void> {
  const cards = await readCards(room.teacher, room.path);
  assert.equal(cards.length, PUPILS.length);
  const waits: number[] = [];
  const took = await timed(() =>
    Promise.all(cards.map(({ code }) => enterByCard(room, code, waits))),
  );
  const seconds = took / 1000;
  report(
    `${cards.length} pupils use their cards at once`,
    `all see their class's page after ${seconds.toFixed(1)} s; ${describeWaits(waits)}`,
    seconds <= MAX_JOIN_SECONDS,
  );
}

/** Sends a card's code, and confirms "Continue as…" at once. */
async function enterByCard({ teacher, path }: Room, code: string, waits: number[]): Promise<void> {
  const visitor = { url: teacher.url, cookie: "" };
  const asked = await noteWait(waits, () =>
    sendForm(visitor, "/join", "join", { code, arrival: "newcomer" }),
  );
  assert.equal(asked.refusal, undefined);
  const entered = await noteWait(waits, () => sendForm(visitor, "/join", "enterByCard", { code }));
  assert.equal(entered.redirect, path, `A card was refused: ${entered.refusal}`);
}

/** Measures how many wrong card codes per second the server will check for one IP address. */
async function reportGuessing(url: string): Promise<void> {
  let answered = 0;
  const rate = await rateOf(range(1, GUESSES), GUESSERS, async (guess) => {
    const request = { code: String(guess).padStart(12, "0") };
    const reply = await callAction<Refusal>({ url, cookie: "" }, "/join", "readCard", request);
    if (reply.refusal === "wrong-card") answered++;
    else assert.equal(reply.refusal, "too-many");
  });
  const seconds = (GUESSES / rate).toFixed(1);
  report("Wrong cards answered", `${answered} of ${GUESSES}, sent in ${seconds} s`);
}

/** Has everyone take a contest at once, and checks that the results have every score. */
async function reportContest(room: Room, members: Member[]): Promise<void> {
  await sendForm(room.teacher, room.path, "startContest", { classId: room.classId });
  const waits: number[] = [];
  await Promise.all(members.map((member) => compete(room, member, waits)));
  const expected = members.map(({ name, score }) => `${name},${score}`);
  assert.deepEqual(await readResults(room), expected);
  report(
    "They all take a contest at once",
    `every score is in the results; ${describeWaits(waits)}`,
  );
}

/** Presses "Join" as someone new. */
async function join(room: Room, pupil: Pupil, waits: number[]): Promise<Member> {
  const caller = await noteWait(waits, () => joinRoom(room, pupil.name));
  return { ...pupil, caller };
}

/** Goes from the class's page to the contest, and gets the pupil's score in it. */
async function compete(
  { path, classId }: Room,
  { caller, score }: Member,
  waits: number[],
): Promise<void> {
  const contestPath = `${path}/contest`;
  const classPage = await noteWait(waits, () => getShown(caller, path));
  assert.ok(classPage.includes("Enter the contest"));
  const contestPage = await noteWait(waits, () => getShown(caller, contestPath));
  assert.ok(contestPage.includes("one attempt"));
  const { id, numbers = [] } = await noteWait(waits, () =>
    sendForm(caller, contestPath, "enterContest", { classId }),
  );
  await setTimeout(ANSWERING_MS);
  const sent = { id, answers: rightAnswers(numbers, score) };
  const { ruling } = await noteWait(waits, () =>
    callAction<ScoredRun>(caller, contestPath, "sendAnswers", sent),
  );
  assert.equal(ruling, "contest");
}

/** Downloads the class's results, and gives each row's first and last columns: name and score. */
async function readResults({ teacher, path }: Room): Promise<string[]> {
  const { body } = await getPage(teacher, `${path}/results`);
  const rows = body.trim().split("\r\n").slice(1);
  return rows.map((row) => row.replace(/,.*,/, ","));
}
