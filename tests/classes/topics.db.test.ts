import { beforeEach, expect, test } from "vitest";
import { endSignIn } from "@/lib/server/account/session";
import { replaceCard } from "@/lib/server/classes/cards";
import { renameClass, setOpen } from "@/lib/server/classes/classes";
import { openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { deleteClass } from "@/lib/server/classes/deleting";
import { noteLeading } from "@/lib/server/classes/leading";
import { renameMember } from "@/lib/server/classes/members";
import * as topics from "@/lib/server/classes/topics";
import { beginRound, openTournament, setReady } from "@/lib/server/classes/tournaments/rounds";
import { actInDuel } from "@/lib/server/duels/play";
import { readLive } from "@/lib/server/live/topic";
import { matchTurn, playTask, seatOf, setTask } from "../support/lessons";
import { wokenBy } from "../support/topics";
import {
  addClass,
  addPlayer,
  addPupil,
  addResult,
  addSprint,
  answerSprint,
  asMember,
  asTeacher,
  setUpWorld,
} from "../support/world";

const world = setUpWorld();
const CLASSIC = { leaderboard: "classic" };
const AMIRS = "banner class contest round points";
const wait = (seconds) => (world.time = new Date(world.time.getTime() + 1000 * seconds));
const ready = async (who, isReady = true) => setReady(world, await asMember(world, who), isReady);
const enter = async (who) => dealContest(world, who, await asMember(world, who));

let teaching;
let amir;
let bea;
/** Amir's pages, and then the teacher's. */
let pages;
beforeEach(async () => {
  const teacher = await addPlayer(world);
  await addClass(world, teacher);
  teaching = await asTeacher(world, teacher);
  amir = { ...(await addPupil(world, "Amir")), signInId: "this-browser" };
  bea = await addPupil(world, "Bea");
  pages = {
    banner: [amir, topics.callsTopic(1)],
    class: [amir, topics.classViewTopic(1, CLASSIC)],
    contest: [amir, topics.contestTopic(1)],
    round: [amir, topics.roundTopic(1)],
    points: [amir, topics.pointsTopic(1)],
    table: [teacher, topics.classViewTopic(1, CLASSIC)],
    wall: [teacher, topics.screenTopic(1, CLASSIC)],
  };
});

async function expectWoken(steps) {
  for (const [woken, change] of steps) {
    expect.soft(await wokenBy(world, pages, change), `${change}`).toBe(woken);
  }
}

test("a game or a new pupil wakes only the pages that show it", () =>
  expectWoken([
    ["", () => wait(20)],
    ["class table wall", () => addResult(world, bea, true)],
    ["table wall", () => addResult(world, bea, false)],
    ["table wall", () => addSprint(world, bea, 3)],
    ["points table wall", () => addPupil(world, "Cy")],
    ["banner class round points table wall", () => renameMember(world, teaching, 1, "Amir K")],
    ["points table wall", () => replaceCard(world, teaching, 3)],
    ["class table wall", () => renameClass(world, teaching, "8C")],
    ["points table wall", () => setOpen(world, teaching, false)],
    ["banner", () => noteLeading(world, teaching)],
    ["banner table wall", () => wait(86_400)],
    [`${AMIRS} table wall`, () => deleteClass(world, teaching)],
  ]));

test("a score below the top ten wakes no other pupil, unless it changes their rank", async () => {
  const best = [amir];
  while (best.length < 10) best.push(await addPupil(world, `Pupil ${best.length}`));
  for (const pupil of [...best, ...best]) await addResult(world, pupil, true);
  await expectWoken([["table wall", () => addResult(world, bea, true)]]);
});

test("each step of a contest or a task wakes the pages that show it", async () => {
  let entry;
  await expectWoken([
    ["banner class contest table wall", () => openContest(world, teaching)],
    ["class table wall", async () => (entry = await enter(bea))],
    ["class table wall", () => answerSprint(world, bea, entry, 2)],
    ["class points table wall", () => renameMember(world, teaching, 2, "Beatrix")],
    ["class contest table wall", () => enter(amir)],
    ["class contest table wall", () => wait(100)],
    ["banner class contest table wall", () => wait(100)],
    ["banner class table wall", () => setTask(world, teaching)],
    ["table wall", () => playTask(world, bea, "1")],
    ["class table wall", () => playTask(world, amir, "1")],
  ]);
});

test("so does each step of a tournament", async () => {
  const leave = async () =>
    actInDuel(world, bea, (await seatOf(world, bea)).match.token, { kind: "leave" });
  await expectWoken([
    ["banner class round points table wall", () => openTournament(world, teaching, "classic")],
    ["table wall", () => ready(bea)],
    ["points table wall", () => ready(amir)],
    [
      "banner class round points table wall",
      () => beginRound(world, teaching, { id: 1, round: 0 }),
    ],
    ["class points table wall", () => matchTurn(world, bea, "resign")],
    ["points table wall", leave],
    ["points table wall", () => ready(amir, false)],
  ]);
});

test.each([
  ["signs out", () => endSignIn(world.db, amir)],
  ["is given a new card", () => replaceCard(world, teaching, 1)],
])("a pupil who %s hears nothing more", async (_, change) => {
  await change();
  for (const name of AMIRS.split(" ")) {
    expect(await readLive({ ctx: world, session: amir }, pages[name][1]), name).toBeNull();
  }
});
