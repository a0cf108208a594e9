import { text } from "node:stream/consumers";
import pg from "pg";
import { beforeEach, expect, test, vi } from "vitest";
import { createGuest } from "@/lib/server/account/guests";
import { findCardHolder } from "@/lib/server/classes/cards";
import { createClass, readTaughtClass, replaceCode, setOpen } from "@/lib/server/classes/classes";
import { closeContest, listContests, openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { readResult } from "@/lib/server/classes/contest/results";
import { findByCode } from "@/lib/server/classes/joining";
import { readClassLeaderboard } from "@/lib/server/classes/leaderboards";
import { listNames, renameMember } from "@/lib/server/classes/members";
import { readMostMissed, readReport } from "@/lib/server/classes/report";
import { deletePlayer } from "@/lib/server/delete-player";
import { exportPlayer } from "@/lib/server/export";
import { startGame } from "@/lib/server/ranked/start";
import { takeTurn } from "@/lib/server/ranked/turn";
import {
  addClass,
  addGame,
  addPlayer,
  addPupil,
  addResult,
  addSprint,
  answerSprint,
  asMember,
  asTeacher,
  cardOf,
  join,
  playPerfectly,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const guest = () => createGuest(world, { address: "" });
const wait = (seconds) => (world.time = new Date(world.time.getTime() + 1000 * seconds));
const refusals = (answers) => answers.flatMap((answer) => answer?.refusal ?? []);
const enter = async (who) => dealContest(world, who, await asMember(world, who));
const AMIR = 1;

let teacher;
let teaching;
let amir;
let bob;
beforeEach(async () => {
  [teacher, bob] = [await addPlayer(world), await addPlayer(world, "Bob")];
  await addClass(world, teacher);
  amir = await addPupil(world, "Amir");
  teaching = await asTeacher(world, teacher);
});

test("a name is unique in its class alone, a typed name proves nothing, and two pupils never merge", async () => {
  for (const name of ["amir", "Аmir"]) {
    expect(await join(world, bob, 1, name)).toEqual({ refusal: "name-in-class" });
  }
  expect(refusals(await times(4, () => addPupil(world, "Bob")))).toHaveLength(3);
  expect(await renameMember(world, teaching, AMIR, "BOB")).toEqual({ refusal: "name-repeated" });
  await addClass(world, teacher, { Amir: bob });
  expect([await join(world, bob, 2, " AMIR"), await join(world, bob, 2, "Bea")]).toEqual([
    { refusal: "someone-is-in" },
    { refusal: "someone-is-in" },
  ]);
  expect(await listNames(world.db, teaching)).toEqual(["Amir", "Bob"]);
  expect(await join(world, amir, 2, "Dana")).toEqual({ refusal: "guest" });
});

test("names that only look alike are two children's", async () => {
  const names = ["Ian", "Lan", "Arnie", "Amie"];
  for (const name of names) expect(await addPupil(world, name)).toMatchObject({ name });
  expect(await renameMember(world, teaching, AMIR, "LAN")).toEqual({ refusal: "name-repeated" });
  expect(await renameMember(world, teaching, AMIR, "Arnir")).toBeNull();
  expect(await listNames(world.db, teaching)).toEqual(["Arnir", ...names]);
});

test("closing lets only those in who are in, and a new code shuts the old one off", async () => {
  const [{ code }] = (await snapshot(world)).classes;
  expect(await findByCode(world, code.toLowerCase(), "")).toMatchObject({ id: 1 });
  await setOpen(world, teaching, false);
  expect(refusals([await join(world, bob, 1, "Bob"), await addPupil(world, "Cy")])).toEqual([
    "class-closed",
    "class-closed",
  ]);
  expect(await findCardHolder(world, await cardOf(world, amir), "")).toMatchObject({ classId: 1 });
  await replaceCode(world, teaching);
  expect(await findByCode(world, code, "")).toEqual({ refusal: "wrong-class-code" });
});

test("joining closes by itself a week after it was opened, and opening it gives another week", async () => {
  expect(await readTaughtClass(world, teaching)).toMatchObject({
    closesAt: "2027-03-17T12:00:00.000Z",
  });
  wait(7 * 86_400 - 1);
  expect(await addPupil(world, "Bea")).toMatchObject({ name: "Bea" });
  wait(1);
  expect(await addPupil(world, "Cy")).toEqual({ refusal: "class-closed" });
  expect(await readTaughtClass(world, teaching)).toMatchObject({ open: false, closesAt: null });
  await setOpen(world, teaching, true);
  expect(await readTaughtClass(world, teaching)).toMatchObject({
    closesAt: "2027-03-24T12:00:00.000Z",
  });
});

test("a class holds 200 and a teacher 50, even in a rush", async () => {
  const pupils = await times(203, (n) => addPlayer(world, `Pupil ${n}`));
  expect(refusals(await times(203, (n) => join(world, pupils[n], 1, pupils[n].name)))).toEqual(
    Array(4).fill("class-full"),
  );
  expect(refusals(await times(52, (n) => createClass(world, teacher, `Set ${n}`)))).toEqual(
    Array(3).fill("too-many-classes"),
  );
});

test("a code that another class has is drawn again", async () => {
  let draws = 0;
  world.random = () => (draws++ < 12 ? 0 : 1);
  await addClass(world, teacher, {}, "8C");
  await addClass(world, teacher, {}, "9D");
  expect((await snapshot(world)).classes.slice(1).map(({ code }) => code)).toEqual([
    "CCCCCC",
    "DDDDDD",
  ]);
});

test("an address gets 600 wrong codes, right ones cost nothing, and a card still works after them", async () => {
  const [{ code }] = (await snapshot(world)).classes;
  await findByCode(world, "wrong", "school");
  await world.db.attempt.updateMany({
    where: { count: 1, expiresAt: new Date("2027-03-10T12:15Z") },
    data: { count: 599 },
  });
  const tries = [];
  for (const typed of [code, code, "wrong", code]) {
    tries.push((await findByCode(world, typed, "school")).refusal);
  }
  expect(tries).toEqual([undefined, undefined, "wrong-class-code", "too-many"]);
  expect(await findByCode(world, code, "home")).toMatchObject({ id: 1 });
  expect(await findCardHolder(world, await cardOf(world, amir), "")).toMatchObject({
    session: amir,
  });
});

test("the report counts play since joining, the ladder level aside; the leaderboard counts it all", async () => {
  for (let n = 0; n < 3; n++) {
    await playPerfectly(world, bob, await startGame(world, bob, { mode: "ladder" }));
  }
  await addSprint(world, bob, 20);
  wait(60);
  await join(world, bob, 1, "Bobby");
  expect(await readReport(world, teaching)).toMatchObject([
    { name: "Amir" },
    { games: 0, lastPlayed: null, share: null, levelsPassed: 1, bestSprint: null },
  ]);
  expect(await readMostMissed(world.db, teaching)).toEqual([]);
  for (const pupil of [amir, bob]) {
    const { id } = await addGame(world, pupil, 48);
    await takeTurn(world, pupil, { id, seen: 0, move: "1" });
    await takeTurn(world, pupil, { id, seen: 2, move: "resign" });
  }
  await playPerfectly(
    world,
    amir,
    await startGame(world, amir, { mode: "daily", day: "2027-03-10" }),
  );
  await addSprint(world, amir, 4);
  const [mostMissed] = await readMostMissed(world.db, teaching);
  expect([await readReport(world, teaching), mostMissed]).toMatchObject([
    [
      { games: 2, today: { won: 1, lost: 0 }, bestSprint: 4 },
      { games: 1, lastPlayed: world.time.toISOString(), share: 0 },
    ],
    { position: [48], times: 2 },
  ]);
  expect(await readClassLeaderboard(world, teaching, "sprint")).toMatchObject([
    { rank: 1, name: "Bobby", score: 20 },
    { rank: 2, name: "Amir", score: 4 },
  ]);
});

test("the report takes one statement, for one pupil or thirty", async () => {
  const statements = async () => {
    const sent = vi.spyOn(pg.Client.prototype, "query");
    await readReport(world, teaching);
    const { length } = sent.mock.calls;
    sent.mockRestore();
    return length;
  };
  const few = await statements();
  await times(29, (n) => addPupil(world, `Pupil ${n}`));
  expect([few, await statements()]).toEqual([1, 1]);
});

test("a contest is one deal and one attempt each, off the public leaderboard", async () => {
  const late = await addPupil(world, "Lee");
  await join(world, bob, 1, "Bob");
  await times(3, () => openContest(world, teaching));
  const his = await enter(amir);
  const again = await enter(amir);
  const hers = await enter(bob);
  expect([again, hers.numbers]).toEqual([his, his.numbers]);
  expect(await answerSprint(world, amir, his, 7)).toMatchObject({
    score: 7,
    ruling: "contest",
    rank: null,
  });
  expect(await enter(amir)).toEqual({ refusal: "contest-taken" });
  wait(11);
  expect(await enter(bob)).toEqual({ ...hers, elapsedMs: 11_000 });
  await closeContest(world, teaching);
  expect(await enter(late)).toEqual({ refusal: "contest-over" });
  const results = async () => {
    const contests = await listContests(world.db, teaching);
    return Promise.all(contests.map((contest) => readResult(world, teaching, contest)));
  };
  expect(await results()).toMatchObject([
    { rows: [{ name: "Amir" }], playing: 1, awaited: ["Bob"] },
  ]);
  const after = (ms) => ({ ...world, now: () => new Date(world.time.getTime() + ms) });
  const [contest] = await listContests(world.db, teaching);
  expect(await readResult(after(100_000), teaching, contest)).toMatchObject({
    playing: 0,
    awaited: ["Bob"],
  });
  expect(await readResult(after(86_400_000), teaching, contest)).toMatchObject({ awaited: [] });
  await answerSprint(world, bob, hers, 7);
  await openContest(world, teaching);
  expect(await results()).toMatchObject([
    { rows: [{ rank: 1 }, { rank: 1 }], playing: 0 },
    { rows: [] },
  ]);
  expect((await snapshot(world)).standings).toEqual([]);
  wait(180);
  expect(await enter(late)).toEqual({ refusal: "contest-over" });
});

test("exports cover classes; a pupil outlasts idleness, and goes with the last teacher, but a guest doesn't", async () => {
  const older = await guest();
  await join(world, older, 1, "Olu");
  for (const player of [amir, older]) await addResult(world, player, true);
  const [hers, his] = await Promise.all(
    [teacher, amir].map(({ id }) => text(exportPlayer(world.db, id))),
  );
  expect([JSON.parse(hers).classes, JSON.parse(his).memberships]).toMatchObject([
    [{ name: "7B", teachers: 1, pupils: 1 }],
    [{ name: "Amir", classroom: { name: "7B" } }],
  ]);
  expect(hers + his).not.toContain(await cardOf(world, amir));
  wait(100 * 86_400);
  await guest();
  expect(await listNames(world.db, teaching)).toEqual(["Amir", "Olu"]);
  await openContest(world, teaching);
  await deletePlayer(world, teacher.id);
  expect(await snapshot(world)).toMatchObject({
    classes: [],
    members: [],
    contests: [],
    games: [{ playerId: older.id }],
  });
});
