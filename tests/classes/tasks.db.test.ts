import { beforeEach, expect, test } from "vitest";
import { MAX_TASKS } from "@/lib/classes/limits";
import { findViewer } from "@/lib/server/account/viewer";
import { readDesks } from "@/lib/server/classes/activities";
import { setRuleShown } from "@/lib/server/classes/classes";
import { listContests, openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { readResult } from "@/lib/server/classes/contest/results";
import { noteLeading } from "@/lib/server/classes/leading";
import { readReport } from "@/lib/server/classes/report";
import { readScreen } from "@/lib/server/classes/screen";
import { listOwnTasks } from "@/lib/server/classes/tasks/efforts";
import {
  changeDue,
  removeTask,
  retitleTask,
  setTaskOpen,
} from "@/lib/server/classes/tasks/setting";
import { callsTopic } from "@/lib/server/classes/topics";
import { exportPlayer } from "@/lib/server/export";
import { readLive } from "@/lib/server/live/topic";
import { readProgress } from "@/lib/server/progress/progress";
import { startGame } from "@/lib/server/ranked/start";
import { readTaskInPlay, readTasksOf } from "@/lib/server/ranked/tasks";
import { finishSprint } from "@/lib/server/sprint/sprints";
import { answerTo } from "@/lib/sprint/run";
import { playTask, setTask } from "../support/lessons";
import {
  addClass,
  addPlayer,
  addPupil,
  asMember,
  asTeacher,
  setUpWorld,
  times,
} from "../support/world";

const world = setUpWorld();
const HOUR = 3600;
const wait = (seconds) => (world.time = new Date(world.time.getTime() + 1000 * seconds));
const play = (session, taskId = 1) => startGame(world, session, { mode: "task", taskId });
const members = async () => (await readDesks(world, teaching)).task[0].members;
const states = async () => (await members()).map(({ state }) => state);

let ada;
let teaching;
let amir;
let bea;
beforeEach(async () => {
  ada = await addPlayer(world);
  await addClass(world, ada);
  teaching = await asTeacher(world, ada);
  amir = await addPupil(world, "Amir");
  bea = await addPupil(world, "Bea");
});

test("a task is done by wins in a row, counts in progress, and is on no leaderboard", async () => {
  await setTask(world, teaching);
  await playTask(world, amir, "11011");
  const game = await play(amir);
  expect((await play(amir)).id).toBe(game.id);
  expect(await readTaskInPlay(world.db, amir.id, game)).toMatchObject({ runBefore: 2, wins: 3 });
  expect(await states()).toEqual(["working", "not-begun"]);
  await playTask(world, amir, "1");
  expect([await states(), await play(amir)]).toEqual([
    ["done", "not-begun"],
    { refusal: "task-done" },
  ]);
  expect(await world.db.standing.count()).toBe(0);
  expect((await readProgress(world.db, amir.id, "2027-03-10")).totals.task).toEqual({
    won: 5,
    lost: 1,
  });
  expect((await readReport(world, teaching))[0].games).toBe(6);
  let exported = "";
  for await (const piece of exportPlayer(world.db, amir.id)) exported += piece;
  expect(JSON.parse(exported).memberships[0].classroom.tasks).toMatchObject([{ id: 1, wins: 3 }]);
});

test("the teacher sees who is stuck and where, and the projector only a count", async () => {
  await setTask(world, teaching, { low: 5, high: 6, wins: 1 });
  await playTask(world, amir, "000");
  await playTask(world, bea, "1");
  const [stuck] = await members();
  expect(stuck.state).toBe("stuck");
  expect(stuck.missed.reduce((sum, { times }) => sum + times, 0)).toBe(3);
  const { task } = await readScreen(world, teaching, "classic");
  expect([task.done, JSON.stringify(task).includes("Amir")]).toEqual([1, false]);
});

test("two tasks keep their own runs, and a pupil's list leaves out old ones that are done", async () => {
  await setTask(world, teaching, { wins: 2 });
  await setTask(world, teaching, { high: 20 });
  await playTask(world, amir, "1", 1);
  await playTask(world, amir, "0", 2);
  await playTask(world, amir, "1", 1);
  expect(await listOwnTasks(world.db, amir.id)).toMatchObject([
    { id: 2, effort: { run: 0, games: 1 } },
  ]);
});

test("late work is accepted and marked, by the due date as it now stands", async () => {
  await setTask(world, teaching, { wins: 1 }, { due: "2027-03-10", zone: "Europe/Berlin" });
  wait(11 * HOUR - 1);
  await playTask(world, amir, "1");
  wait(1);
  await playTask(world, bea, "1");
  expect(await states()).toEqual(["done", "late"]);
  await changeDue(world, teaching, 1, { due: "2027-03-11", zone: "Europe/Berlin" });
  expect(await states()).toEqual(["done", "done"]);
});

test("a closed task deals no game but lets one finish, and a deleted one leaves its games", async () => {
  await setTask(world, teaching);
  const game = await play(amir);
  await setTaskOpen(world, teaching, 1, false);
  expect([(await play(amir)).id, await play(bea)]).toEqual([game.id, { refusal: "task-closed" }]);
  await removeTask(world, teaching, 1);
  expect([await play(amir), await world.db.game.count()]).toEqual([{ refusal: "not-found" }, 1]);
});

test("only a member can play a task", async () => {
  await setTask(world, teaching);
  expect(await play(await addPlayer(world, "Stranger"))).toEqual({ refusal: "not-found" });
  expect(await startGame(world, amir, { mode: "task" })).toEqual({ refusal: "not-found" });
});

test("a double press sets one task in each class, and a full class stops it in all", async () => {
  const both = [teaching, await asTeacher(world, ada, await addClass(world, ada))];
  await times(2, () => setTask(world, both));
  const tasks = await world.db.task.findMany({ omit: { id: true }, orderBy: { classId: "asc" } });
  expect(tasks.map(({ classId }) => classId)).toEqual([1, 2]);
  await world.db.task.createMany({ data: Array(MAX_TASKS - 1).fill(tasks[1]) });
  expect(await setTask(world, both, { wins: 5 })).toEqual({ refusal: "too-many-tasks" });
  expect(await world.db.task.count()).toBe(MAX_TASKS + 1);
});

test("a class is led, and a task is new, each for a while", async () => {
  const heard = async () => (await readLive({ ctx: world, session: amir }, callsTopic(1))).data;
  await setTask(world, teaching);
  expect(await heard()).toMatchObject({ led: false, calls: [{ name: "task 1" }] });
  await noteLeading(world, teaching);
  expect((await heard()).led).toBe(true);
  wait(HOUR);
  expect(await heard()).toMatchObject({ led: false, calls: [] });
});

test("the rule is kept from a class's pupils, and nobody else, while its teachers don't show it", async () => {
  const pupil = await addPupil(world, "Cy");
  const otherClassId = await addClass(world, ada, {}, "8C");
  const everyone = [pupil, await addPupil(world, "Dee", otherClassId), ada];
  const secrets = () =>
    Promise.all(everyone.map(async (each) => (await findViewer(world, each)).isRuleSecret));
  expect(await secrets()).toEqual([true, true, false]);
  await setRuleShown(world, teaching, true);
  expect(await secrets()).toEqual([false, true, false]);
  await setRuleShown(world, teaching, false);
  expect(await secrets()).toEqual([true, true, false]);
});

test("a game names its task only to the class's members and teachers", async () => {
  await setTask(world, teaching);
  const readers = [amir, ada, await addPlayer(world, "Stranger")];
  const games = [{ mode: "task", stage: 1 }];
  const read = await Promise.all(readers.map(({ id }) => readTasksOf(world.db, id, games)));
  expect(read.map(({ length }) => length)).toEqual([1, 1, 0]);
});

test("a task's title is checked and tidied, and a blank one is none", async () => {
  const title = async () => (await world.db.task.findFirst()).title;
  await setTask(world, teaching, {}, { due: "", zone: "UTC", title: "  Friday's   homework " });
  expect(await title()).toBe("Friday's homework");
  expect(await retitleTask(world, teaching, 1, "x".repeat(200))).toEqual({ refusal: "task-title" });
  expect(await title()).toBe("Friday's homework");
  await retitleTask(world, teaching, 1, " ");
  expect(await title()).toBeNull();
});

test("a contest with no lives counts every answer, and is nobody's best sprint", async () => {
  await openContest(world, teaching, true);
  const { id, numbers, noLives } = await dealContest(world, amir, await asMember(world, amir));
  const wrong = (number) => (answerTo(number) === "d" ? "1" : "d");
  const answers = numbers
    .slice(0, 10)
    .map((number, n) => (n >= 4 && n < 9 ? answerTo(number) : wrong(number)));
  wait(60);
  expect([
    noLives,
    await finishSprint(world, amir, { id, answers: answers.join("") }),
  ]).toMatchObject([true, { score: 3 }]);
  const [contest] = await listContests(world.db, teaching);
  expect((await readResult(world, teaching, contest)).rows).toMatchObject([
    { score: 3, won: 5, lost: 5 },
  ]);
  expect((await readReport(world, teaching))[0].bestSprint).toBeNull();
});
