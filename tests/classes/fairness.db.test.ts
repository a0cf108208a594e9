import { beforeEach, expect, test } from "vitest";
import { fingerprintOf } from "@/lib/classes/likeness";
import { dueDayOf, parseDue } from "@/lib/classes/tasks/due-date";
import { range } from "@/lib/range";
import { replaceAllCards } from "@/lib/server/classes/cards";
import { createClass, readTaughtClass, setOpen } from "@/lib/server/classes/classes";
import { listContests, openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { readResult } from "@/lib/server/classes/contest/results";
import { countGamesLost, deleteClass } from "@/lib/server/classes/deleting";
import { joinAsAccount, joinAsPupil } from "@/lib/server/classes/joining";
import {
  endMembership,
  listPresent,
  removeMember,
  renameMember,
} from "@/lib/server/classes/members";
import { addPupils } from "@/lib/server/classes/pupils";
import { changeDue, findTask } from "@/lib/server/classes/tasks/setting";
import { readStaff, stopTeaching } from "@/lib/server/classes/teachers";
import { callsTopic, screenTopic } from "@/lib/server/classes/topics";
import { beginRound, closeTournament } from "@/lib/server/classes/tournaments/rounds";
import { findTournament, readAllPoints, readField } from "@/lib/server/classes/tournaments/store";
import { connect } from "@/lib/server/database/client";
import { deletePlayer } from "@/lib/server/delete-player";
import { acceptDuel, createDuel } from "@/lib/server/duels/invitations";
import { actInDuel } from "@/lib/server/duels/play";
import { findDuel } from "@/lib/server/duels/store";
import { readLive } from "@/lib/server/live/topic";
import { readProgressSince } from "@/lib/server/progress/progress";
import { finishSprint, noteAnswers } from "@/lib/server/sprint/sprints";
import { answerTo } from "@/lib/sprint/run";
import { query } from "@/scripts/harness/scratch-database";
import { matchTurn, playMatches, seatOf, setTask, startTournament } from "../support/lessons";
import {
  addClass,
  addColleague,
  addDuel,
  addPlayer,
  addPupil,
  answerSprint,
  asMember,
  asTeacher,
  join,
  joinable,
  lockTest,
  setUpWorld,
} from "../support/world";

const world = setUpWorld();
const wait = (seconds) => (world.time = new Date(world.time.getTime() + 1000 * seconds));
const enter = async (who) => dealContest(world, who, await asMember(world, who));
const next = (round, answer) =>
  beginRound(world, teaching, { id: 1, round, sure: true, stalledShown: 9, ...answer });
const wrongAnswers = (numbers) =>
  numbers.map((number) => (answerTo(number) === "0" ? "1" : "0")).join("");

let teacher;
let teaching;
let amir;
let bea;
beforeEach(async () => {
  teacher = await addPlayer(world);
  await addClass(world, teacher);
  teaching = await asTeacher(world, teacher);
  amir = await addPupil(world, "Amir Khan");
  bea = await addPupil(world, "Bea");
});

async function tryJoining(name, noCard) {
  const reply = await joinAsPupil(world, await joinable(world, 1), name, {
    address: "::1",
    noCard,
  });
  return reply.refusal ?? "joined";
}

test("the first list closes joining, and once it is open again everyone is asked for their card", async () => {
  expect([await tryJoining("Amir"), await tryJoining("Cy")]).toEqual(["joined", "joined"]);
  expect(await addPupils(world, teaching, "Priya Shah")).toEqual({ closedJoining: true });
  expect(await tryJoining("Priya")).toBe("class-closed");
  await setOpen(world, teaching, true);
  expect(await addPupils(world, teaching, "Dana")).toEqual({ closedJoining: false });
  expect((await readTaughtClass(world, teaching)).open).toBe(true);
  expect([await tryJoining("Priya"), await tryJoining("Nobody")]).toEqual([
    "card-first",
    "card-first",
  ]);
  const account = await addPlayer(world, "Priya99");
  expect(await joinAsAccount(world, account, await joinable(world, 1), "Priya", false)).toEqual({
    refusal: "card-first",
  });
  expect(await tryJoining("Priya", true)).toBe("joined");
});

test("a name that was typed over or renamed is remembered", async () => {
  await addPupils(world, teaching, "Leo R", [["Leo R", fingerprintOf("Leo Ramos")]]);
  await renameMember(world, teaching, 3, "Leon");
  const aliases = ["Leo Ramos", "Leo R"].map(fingerprintOf);
  expect((await listPresent(world.db, teaching)).at(-1)).toEqual({ name: "Leon", aliases });
});

test("a contest's run counts hours late, and is named as awaited until then", async () => {
  await openContest(world, teaching);
  const entries = [await enter(amir), await enter(bea)];
  const [contest] = await listContests(world.db, teaching);
  wait(3600);
  expect(await readResult(world, teaching, contest)).toMatchObject({
    playing: 0,
    awaited: ["Amir Khan", "Bea"],
  });
  expect(await answerSprint(world, amir, entries[0], 5)).toMatchObject({ ruling: "contest" });
  expect(await readResult(world, teaching, contest)).toMatchObject({
    rows: [{ score: 5 }],
    awaited: ["Bea"],
  });
  wait(86_400);
  expect((await readResult(world, teaching, contest)).awaited).toEqual([]);
  expect(await answerSprint(world, bea, entries[1], 5)).toMatchObject({ ruling: "late" });
});

test("another tab carries a contest's run on from its last wrong answer, and can't take one back", async () => {
  await openContest(world, teaching);
  const { id, numbers } = await enter(amir);
  const twoWrong = wrongAnswers(numbers.slice(0, 2));
  await noteAnswers(world, amir, { id, answers: twoWrong });
  await noteAnswers(world, amir, { id, answers: twoWrong.slice(0, 1) });
  await noteAnswers(world, bea, { id, answers: wrongAnswers(numbers.slice(0, 3)) });
  expect((await enter(amir)).answers).toBe(twoWrong);
  wait(30);
  const answers = numbers.slice(0, 6).map(answerTo).join("");
  expect(await finishSprint(world, amir, { id, answers })).toMatchObject({ score: 4 });
});

test("a contest with no lives gives no best sprint", async () => {
  const since = world.time;
  await openContest(world, teaching, true);
  await answerSprint(world, amir, await enter(amir), 5);
  expect((await readProgressSince(world.db, amir.id, since, "2027-03-10")).bestSprint).toBeNull();
});

test("a due date is the teacher's day, and saving it unedited from another zone moves nothing", async () => {
  await setTask(world, teaching, {}, { due: "2027-03-14", zone: "America/New_York" });
  const expected = { dueOn: "2027-03-14", dueAt: "2027-03-15T03:59:59.999Z" };
  wait(10 * 86_400);
  expect(
    await changeDue(world, teaching, 1, { due: "2027-03-14", zone: "Europe/Berlin" }),
  ).toBeNull();
  expect(await findTask(world.db, teaching, 1)).toMatchObject(expected);
});

test.each(["Pacific/Honolulu", "America/New_York", "UTC", "Asia/Kathmandu", "Pacific/Auckland"])(
  "a due date that version 0.3 stored in %s is still that day",
  (zone) => {
    const { dueAt } = parseDue({ due: "2027-03-14", zone }, world.time);
    expect(dueDayOf({ dueOn: null, dueAt })).toBe("2027-03-14");
  },
);

test("what was begun last is announced first, a silent match has stalled, and a forfeit is told", async () => {
  const read = async (session, topic) => (await readLive({ ctx: world, session }, topic)).data;
  const calls = async () => (await read(amir, callsTopic(1))).calls.map(({ message }) => message);
  const match = async () =>
    (await read(teacher, screenTopic(1, { leaderboard: "classic" }))).tournament.matches[0];
  await startTournament(world, teaching, [amir, bea]);
  expect((await match()).stalled).toBe(false);
  wait(61);
  await setTask(world, teaching);
  expect([await calls(), (await match()).stalled]).toEqual([["task", "round"], true]);
  wait(1);
  await next(1, { gone: [2] });
  expect(await calls()).toEqual(["round", "task"]);
  expect((await seatOf(world, bea)).entry).toMatchObject({ ready: false, forfeited: 1 });
});

test("the workbook's points are the tournament's, however its matches ended", async () => {
  const pupils = [amir, bea];
  for (const name of ["Cy", "Dee", "Eli", "Fay", "Gus"]) pupils.push(await addPupil(world, name));
  await startTournament(world, teaching, pupils);
  await playMatches(world, pupils);
  await next(1);
  await matchTurn(world, amir, "resign");
  await actInDuel(world, bea, (await seatOf(world, bea)).match.token, { kind: "leave" });
  await next(2, { gone: [4] });
  await removeMember(world, teaching, 5);
  for (const step of [
    () => {},
    () => closeTournament(world, teaching, { id: 1, round: 3, sure: true }),
  ]) {
    await step();
    const { entrants } = await readField(world.db, await findTournament(world, teaching));
    const expected = new Map(entrants.map(({ id, points }) => [id, { 1: points }]));
    expect(await readAllPoints(world.db, teaching)).toEqual(expected);
  }
  expect(await countGamesLost(world.db, teaching, amir.id)).toBeGreaterThanOrEqual(3);
});

test("a retried invitation is the same one, until it is accepted", async () => {
  const create = () => createDuel(world, teacher, "classic", "one attempt");
  const token = await create();
  expect([await create(), await world.db.duel.count()]).toEqual([token, 1]);
  await acceptDuel(world, amir, token);
  expect(await create()).not.toBe(token);
});

test("a retried class is the same one, until someone joins or minutes pass", async () => {
  const first = await createClass(world, teacher, "8C");
  expect(await createClass(world, teacher, "8C")).toBe(first);
  wait(301);
  const second = await createClass(world, teacher, "8C");
  await addPupil(world, "Amir", second);
  expect([first, second]).not.toContain(await createClass(world, teacher, "8C"));
  expect(second).not.toBe(first);
});

test("a duel that lost a player has ended, to a stranger too", async () => {
  const friend = await addPlayer(world, "Bob");
  const token = await addDuel(world, teacher, friend);
  await deletePlayer(world, friend.id);
  expect(await findDuel(world, token)).toEqual({ kind: "ended" });
});

test("the advice to renew the cards lasts from a colleague's leaving until it is followed", async () => {
  const colleague = await addPlayer(world, "Bob");
  const advised = async () => (await readStaff(world, teaching)).teacherHasLeft;
  await addColleague(world, teaching, colleague);
  expect(await advised()).toBe(false);
  await stopTeaching(world, await asTeacher(world, colleague));
  expect(await advised()).toBe(true);
  await replaceAllCards(world, teaching);
  expect(await advised()).toBe(false);
});

test("deleting a class keeps only the duels that someone else played in", async () => {
  await addDuel(world, amir, bea);
  const kept = await addDuel(world, amir, teacher);
  await startTournament(world, teaching, [amir, bea]);
  await deleteClass(world, teaching);
  expect(await world.db.duel.findMany({ select: { token: true } })).toEqual([{ token: kept }]);
});

lockTest("six members who have all played each other can leave at once", async () => {
  const accounts = [];
  for (const number of range(1, 6)) {
    accounts.push(await addPlayer(world, `Account ${number}`));
    await join(world, accounts.at(-1), 1, `Member ${number}`);
  }
  await startTournament(world, teaching, accounts);
  for (const round of range(1, 9)) await next(round);
  const members = await Promise.all(accounts.map((account) => asMember(world, account)));
  const leaving = members.map((member, index) =>
    index % 2 ? endMembership(world, member) : removeMember(world, teaching, member.memberId),
  );
  expect(await Promise.all(leaving)).toEqual(Array(6).fill(null));
});

lockTest("a statement whose caller has given up is cancelled", async () => {
  const db = connect(world.url, { poolSize: 1, leaseMs: 1000 });
  await expect(db.$executeRaw`SELECT pg_sleep(600)`).rejects.toThrow();
  const running = () =>
    query(
      world.url,
      "SELECT FROM pg_stat_activity WHERE state = 'active' AND query = 'SELECT pg_sleep(600)'",
    );
  await expect.poll(running, { timeout: 20_000 }).toEqual([]);
  await db.$disconnect();
});
