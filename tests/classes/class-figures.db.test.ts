import { beforeEach, expect, test, vi } from "vitest";
import { createGuest } from "@/lib/server/account/guests";
import { openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { readReport } from "@/lib/server/classes/report";
import { inTransaction } from "@/lib/server/database/bulk";
import { actInDuel } from "@/lib/server/duels/play";
import { settleGuestDuels } from "@/lib/server/duels/seats";
import { findOwnDuel } from "@/lib/server/duels/store";
import { readProgress, readProgressSince } from "@/lib/server/progress/progress";
import { rebuildSummaries } from "@/lib/server/progress/rebuild";
import { takeTurn } from "@/lib/server/ranked/turn";
import {
  addClass,
  addDuel,
  addGame,
  addPlayer,
  addSprint,
  answerSprint,
  asMember,
  asTeacher,
  join,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const TODAY = "2027-03-10";
const wait = (seconds) => (world.time = new Date(world.time.getTime() + 1000 * seconds));
const enter = async (who) => dealContest(world, who, await asMember(world, who));

let teaching;
let amir;
let bea;
beforeEach(async () => {
  const teacher = await addPlayer(world);
  amir = await addPlayer(world, "Amir");
  bea = await addPlayer(world, "Bea");
  await addClass(world, teacher, { Amir: amir });
  teaching = await asTeacher(world, teacher);
});

/** Plays a classic game to its end, at random. */
async function playGame(who, start) {
  const { id } = await addGame(world, who, start);
  let state = { moves: "" };
  while (!state.outcome) {
    const move = world.random(2) ? "1" : "d";
    ({ state } = await takeTurn(world, who, { id, seen: state.moves.length, move }));
  }
}

/** Plays a duel's first game to its end, at random. */
async function playDuel(host, friend) {
  const token = await addDuel(world, host, friend);
  for (let seen = 0; ; seen++) {
    const move = world.random(2) ? "1" : "d";
    const who = seen % 2 ? host : friend;
    const { own } = await actInDuel(world, who, token, { kind: "turn", number: 1, seen, move });
    if (own.duel.games[0].winner) return;
  }
}

test("what is stored as play finishes is what a rebuild works out, past the limits of its lists", async () => {
  await playGame(bea, 90);
  const begunEarlier = await addGame(world, bea, 40);
  wait(60);
  await join(world, bea, 1, "Bea");
  await takeTurn(world, bea, { id: begunEarlier.id, seen: 0, move: "resign" });
  for (let round = 0; round < 18; round++) {
    for (const play of [
      () => playGame(amir, 100 - round),
      () => playDuel(amir, bea),
      () => addSprint(world, amir, round, round === 17 ? 200 : 30),
    ]) {
      wait(300);
      await play();
    }
  }
  const { summaries } = await snapshot(world);
  expect(summaries).toMatchObject([
    {
      games: 36,
      bestSprint: 16,
      decisions: expect.stringMatching(/^[01]{50}$/),
      misses: Array(50).fill(expect.any(String)),
    },
    { games: 18, bestSprint: null },
  ]);
  await world.db.memberSummary.updateMany({ data: { games: 0 } });
  await inTransaction(world, rebuildSummaries);
  expect((await snapshot(world)).summaries).toEqual(summaries);
});

test("a duel's game counts once, however many requests race to end it", async () => {
  await join(world, bea, 1, "Bea");
  const token = await addDuel(world, amir, bea);
  const resign = { kind: "turn", number: 1, seen: 0, move: "resign" };
  await times(6, (n) => actInDuel(world, n % 2 ? amir : bea, token, resign));
  const { duel } = await findOwnDuel(world.db, amir, token, world.time);
  expect(duel.games).toMatchObject([{ winner: expect.any(String) }]);
  expect(await readReport(world, teaching)).toMatchObject([{ games: 1 }, { games: 1 }]);
});

test("a duel that follows a pupil's sign-in counts in their class", async () => {
  const guest = await createGuest(world, { address: "" });
  await playDuel(bea, guest);
  await settleGuestDuels(world.db, guest, amir);
  const { summaries } = await snapshot(world);
  expect(summaries).toMatchObject([{ games: 1 }]);
  await inTransaction(world, rebuildSummaries);
  expect((await snapshot(world)).summaries).toEqual(summaries);
});

test("a rebuild logs a damaged game, and counts the rest", async () => {
  await playGame(amir, 30);
  await playGame(amir, 40);
  await world.db.game.update({ where: { id: 1 }, data: { moves: "?" } });
  const logged = vi.spyOn(process.stderr, "write").mockReturnValueOnce(true);
  await inTransaction(world, rebuildSummaries);
  expect(logged).toHaveBeenCalledOnce();
  logged.mockRestore();
  expect(await readReport(world, teaching)).toMatchObject([{ games: 1 }]);
});

test("the teacher's table, the pupil's page there and their own progress agree", async () => {
  await playGame(amir, 77);
  await addSprint(world, amir, 4);
  await openContest(world, teaching);
  await answerSprint(world, amir, await enter(amir), 6);
  const [row] = await readReport(world, teaching);
  const own = await readProgress(world.db, amir.id, TODAY);
  const theirs = await readProgressSince(world.db, amir.id, world.time, TODAY);
  expect(theirs).toEqual(own);
  expect([row.bestSprint, row.share, row.decisions]).toEqual([6, own.shares.at(-1), own.decisions]);
  expect(own.bestSprint).toBe(6);
});

test("the newest misses are kept, whether from a game or a sprint", async () => {
  for (let n = 0; n < 50; n++) {
    const { id } = await addGame(world, amir, 48);
    await takeTurn(world, amir, { id, seen: 0, move: "1" });
    await takeTurn(world, amir, { id, seen: 2, move: "resign" });
  }
  wait(60);
  await addSprint(world, amir, 0);
  const { missed } = await readProgress(world.db, amir.id, TODAY);
  expect(missed[0]).toMatchObject({ position: [48], times: 47 });
});
