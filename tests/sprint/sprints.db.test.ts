import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { setHidden } from "@/lib/server/account/admin";
import { createGuest } from "@/lib/server/account/guests";
import { closeContest, listContests, openContest } from "@/lib/server/classes/contest/contests";
import { dealContest, readOwnContest } from "@/lib/server/classes/contest/entries";
import { deletePlayer } from "@/lib/server/delete-player";
import { exportPlayer } from "@/lib/server/export";
import { readProgress } from "@/lib/server/progress/progress";
import { startGame } from "@/lib/server/ranked/start";
import { takeTurn } from "@/lib/server/ranked/turn";
import { readPage } from "@/lib/server/scores/leaderboard";
import { finishSprint, startSprint } from "@/lib/server/sprint/sprints";
import { answerTo } from "@/lib/sprint/run";
import {
  addClass,
  addGame,
  addPlayer,
  addSprint,
  answerSprint,
  asMember,
  asTeacher,
  playPerfectly,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const week = async (monday = "2027-03-08") =>
  (await readPage(world.db, `sprint:${monday}`)).rows.map(
    ({ rank, name, score }) => `${rank} ${name} ${score}`,
  );

test("the week ranks each listed player's best run", async () => {
  const ada = await addPlayer(world);
  const bob = await addPlayer(world, "Bob");
  const cleo = await addPlayer(world, "Cleo");
  expect(await addSprint(world, ada, 9)).toEqual({
    score: 9,
    ruling: "ranked",
    earlierBest: null,
    rank: 1,
    listed: true,
  });
  await addSprint(world, bob, 12);
  await addSprint(world, cleo, 9);
  expect(await addSprint(world, ada, 4)).toMatchObject({ score: 4, earlierBest: 9, rank: 2 });
  expect(await addSprint(world, await createGuest(world, { address: "" }), 10)).toMatchObject({
    rank: 2,
    listed: false,
  });
  expect(await week()).toEqual(["1 Bob 12", "2 Ada 9", "2 Cleo 9"]);
  await setHidden(world, bob.id, true);
  await deletePlayer(world, ada.id);
  expect(await week()).toEqual(["1 Cleo 9"]);
});

test("answers sent twice, or different ones from two tabs, are one run", async () => {
  const ada = await addPlayer(world);
  const deal = await startSprint(world, ada);
  const reports = await times(6, (n) => answerSprint(world, ada, deal, 5 + (n % 2)));
  expect(reports).toEqual(Array(6).fill(reports[0]));
  expect((await snapshot(world)).standings).toMatchObject([{ won: reports[0].score, lost: 3 }]);
});

test("a late or impossibly fast run is scored, but not ranked", async () => {
  const ada = await addPlayer(world);
  expect(await addSprint(world, ada, 9, 79)).toMatchObject({
    score: 9,
    ruling: "late",
    rank: null,
  });
  expect(await addSprint(world, ada, 200, 30)).toMatchObject({
    score: 200,
    ruling: "fast",
    earlierBest: null,
  });
  expect(await week()).toEqual([]);
});

test("starting again deals other numbers, and nobody else can answer a run", async () => {
  const ada = await addPlayer(world);
  const first = await startSprint(world, ada);
  const second = await startSprint(world, ada);
  expect(second.numbers).not.toEqual(first.numbers);
  expect(await answerSprint(world, await addPlayer(world, "Bob"), first, 5)).toEqual({
    refusal: "not-found",
  });
  world.time = new Date("2027-03-12T00:00:00Z");
  await startSprint(world, ada);
  expect(await world.db.sprint.count()).toBe(1);
});

test("a run from 23:59:30 on Sunday counts for the week it started in", async () => {
  world.time = new Date("2027-03-14T23:59:30Z");
  await addSprint(world, await addPlayer(world), 7, 63);
  expect([await week(), await week("2027-03-15")]).toEqual([["1 Ada 7"], []]);
});

test("an export has the finished runs, and no deal that is still open", async () => {
  const ada = await addPlayer(world);
  await addSprint(world, ada, 2);
  await startSprint(world, ada);
  const { sprints } = JSON.parse(await text(exportPlayer(world.db, ada.id)));
  expect(sprints).toMatchObject([{ score: 2, ruling: "ranked", numbers: { length: 5 } }]);
});

test("progress gathers decisions, misses, days and totals from finished play", async () => {
  const ada = await addPlayer(world);
  for (const [move, finish] of [
    ["1", true],
    ["1", true],
    ["d", true],
    ["1", false],
  ]) {
    const { id } = await addGame(world, ada, 48);
    await takeTurn(world, ada, { id, seen: 0, move });
    if (finish) await takeTurn(world, ada, { id, seen: 2, move: "resign" });
  }
  expect(await readProgress(world.db, ada.id, "2027-03-10")).toMatchObject({
    shares: [33],
    decisions: 3,
    missed: [{ position: [48], times: 2 }],
    bestSprint: null,
  });
  for (let n = 0; n < 5; n++) {
    await playPerfectly(
      world,
      ada,
      await startGame(world, ada, { mode: "daily", day: "2027-03-10" }),
    );
  }
  await addSprint(world, ada, 8);
  expect(await readProgress(world.db, ada.id, "2027-03-12")).toMatchObject({
    days: { "2027-03-10": { won: 5, lost: 0 } },
    streak: 0,
    longestStreak: 1,
    bestSprint: 8,
    totals: {
      classic: { won: 0, lost: 3 },
      daily: { won: 5, lost: 0 },
      sprint: { won: 8, lost: 3 },
    },
  });
});

test("progress reads ten years of days, and no further", async () => {
  const { id: playerId } = await addPlayer(world);
  const days = ["2016-01-01", "2018-01-01", "2027-03-10"];
  await world.db.standing.createMany({
    data: days.map((day) => ({ playerId, leaderboard: `day:${day}`, score: 5, won: 5, lost: 0 })),
  });
  expect(Object.keys((await readProgress(world.db, playerId, "2027-03-10")).days).sort()).toEqual(
    days.slice(1),
  );
});

function wait(seconds) {
  world.time = new Date(world.time.getTime() + 1000 * seconds);
}

/** Deals a run, and gives so many right answers to it. */
async function playRun(session, score) {
  const { id, numbers } = await startSprint(world, session);
  return { id, answers: numbers.slice(0, score).map(answerTo).join("") };
}

/** Sends answers while the database is away, and gives the refusal's receipt. */
async function receiptFor(session, submission) {
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const db = { $transaction: () => Promise.reject(new Error("The database is away.")) };
  const reply = await finishSprint({ ...world, db }, session, submission);
  log.mockRestore();
  expect(reply.refusal).toBe("unavailable");
  return reply.receipt;
}

test.each([
  [9, 64, "ranked"],
  [9, 79, "late"],
  [200, 30, "fast"],
])(
  "%i answers that first arrived at %i s are %s, however long the outage",
  async (score, seconds, ruling) => {
    const ada = await addPlayer(world);
    const run = await playRun(ada, score);
    wait(seconds);
    const receipt = await receiptFor(ada, run);
    wait(30);
    expect(await receiptFor(ada, { ...run, receipt })).toEqual(receipt);
    expect(await finishSprint(world, ada, { ...run, receipt })).toMatchObject({ score, ruling });
  },
);

test("a receipt holds only for its own run, player, answers and time", async () => {
  const ada = await addPlayer(world);
  const bob = await addPlayer(world, "Bob");
  const misfits = [
    (run) => receiptFor(ada, { ...run, id: run.id + 1 }),
    (run) => receiptFor(bob, run),
    (run) => receiptFor(ada, { ...run, answers: "" }),
    async (run) => ({ ...(await receiptFor(ada, run)), arrivedAt: world.time.getTime() - 1 }),
    async (run) => ({ ...(await receiptFor(ada, run)), signature: "é" }),
  ];
  for (const misfit of misfits) {
    const run = await playRun(ada, 9);
    wait(64);
    const receipt = await misfit(run);
    wait(30);
    expect(await finishSprint(world, ada, { ...run, receipt })).toMatchObject({ ruling: "late" });
  }
});

test("a contest's entry carries on in any tab, for the time that is left", async () => {
  const ada = await addPlayer(world);
  const bob = await addPlayer(world, "Bob");
  await addClass(world, ada, { Bob: bob });
  const teacher = await asTeacher(world, ada);
  const member = await asMember(world, bob);
  const enter = () => dealContest(world, bob, member);
  expect(await enter()).toEqual({ refusal: "no-contest" });
  await openContest(world, teacher);
  const [contest] = await listContests(world.db, teacher);
  const deal = await enter();
  expect(deal).toMatchObject({ contestId: contest.id, elapsedMs: 0 });
  wait(10);
  expect(await enter()).toEqual({ ...deal, elapsedMs: 10_000 });
  wait(10);
  await closeContest(world, teacher);
  expect(await enter()).toEqual({ ...deal, elapsedMs: 20_000 });
  expect((await readOwnContest(world, member)).admission).toBe("in-play");
  wait(43);
  expect(await enter()).toEqual({ refusal: "contest-over" });
  expect((await readOwnContest(world, member)).admission).toBe("contest-over");
});
