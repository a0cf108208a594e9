import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { dayOf } from "@/lib/calendar";
import { isTiles, MARK } from "@/lib/game/rules";
import { isLosing } from "@/lib/game/solver";
import { stateAt } from "@/lib/game/state";
import { tileRules } from "@/lib/game/tiles/hand";
import { dailySet } from "@/lib/modes/daily";
import { climbOf, LEVELS } from "@/lib/modes/ladder";
import { deletePlayer } from "@/lib/server/delete-player";
import { exportPlayer } from "@/lib/server/export";
import { gamesOfDay, readFinishedDay, readStreak } from "@/lib/server/ranked/days";
import { findGameOf } from "@/lib/server/ranked/history";
import { startGame } from "@/lib/server/ranked/start";
import { currentGames, findGame, insertGame, unfinishedGames } from "@/lib/server/ranked/store";
import { takeTurn } from "@/lib/server/ranked/turn";
import {
  accepted,
  addPlayer,
  lockTest,
  playPerfectly,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

// The tests' own zone is 14 hours ahead of UTC, and the database's 8 behind.
const world = setUpWorld();
const LADDER = { mode: "ladder" };
const today = () => ({ mode: "daily", day: dayOf(world.time) });
const at = (time) => (world.time = new Date(time));
const scores = async () =>
  Object.fromEntries(
    (await snapshot(world)).standings.map(({ leaderboard, score }) => [leaderboard, score]),
  );

async function play(session, request, win = true) {
  const game = accepted(await startGame(world, session, request));
  return win
    ? playPerfectly(world, session, game)
    : takeTurn(world, session, { id: game.id, seen: 0, move: "resign" });
}

test("a perfect player climbs every level", async () => {
  const ada = await addPlayer(world);
  for (const [index, level] of LEVELS.entries()) {
    for (const win of [1, 2, 3]) {
      const game = await startGame(world, ada, LADDER);
      expect(game).toMatchObject({ stage: index + 1, first: null });
      expect(game.rules).toEqual(level.rules ?? { hands: expect.anything(), last: "wins" });
      const { state, report } = await playPerfectly(world, ada, game);
      expect([state.outcome, report.after.score]).toEqual(["won", win === 3 ? index + 1 : index]);
    }
  }
  expect(await startGame(world, ada, LADDER)).toEqual({ refusal: "ladder-complete" });
});

test("a resignation resets the run, and takes no level away", async () => {
  const ada = await addPlayer(world);
  for (const win of [true, true, true, true, true, false, true]) await play(ada, LADDER, win);
  expect(climbOf(await currentGames(world.db, ada.id, "ladder"))).toEqual({ passed: 1, run: 1 });
  expect(await scores()).toEqual({ ladder: 1 });
});

test("the choice comes before any move, is made once, and if wrong loses", async () => {
  const ada = await addPlayer(world);
  const { id, rules, start } = await startGame(world, ada, LADDER);
  expect(await unfinishedGames(world.db, ada.id)).toMatchObject([{ id, first: null }]);
  expect((await takeTurn(world, ada, { id, seen: 0, move: "1" })).refusal).toBe("illegal-move");
  const wrong = isLosing(stateAt(rules, start)) ? "first" : "second";
  const replies = await times(6, () => takeTurn(world, ada, { id, seen: 0, move: wrong }));
  expect(replies.filter(({ refusal }) => refusal === "stale")).toHaveLength(5);
  let game;
  while (!(game = await findGame(world.db, ada, id)).outcome) {
    accepted(await takeTurn(world, ada, { id, seen: game.moves.length, move: "d" }));
  }
  expect(game.outcome).toBe("lost");
});

lockTest("tabs that start the same ladder or daily game at once make one game", async () => {
  const ada = await addPlayer(world);
  await times(12, (n) => startGame(world, ada, n % 2 ? LADDER : today()));
  expect((await snapshot(world)).games.map(({ mode }) => mode).sort()).toEqual(["daily", "ladder"]);
});

test("everyone gets the same five games, once", async () => {
  for (const session of [await addPlayer(world), await addPlayer(world, "Bob")]) {
    for (const win of [true, false, true, true, false]) await play(session, today(), win);
    expect(await startGame(world, session, today())).toEqual({ refusal: "day-complete" });
  }
  const starts = dailySet("2027-03-10").flatMap(({ start }) => start);
  expect((await snapshot(world)).games.flatMap(({ start }) => start)).toEqual([
    ...starts,
    ...starts,
  ]);
  expect(await scores()).toEqual({ "day:2027-03-10": 3, "week:2027-03-08": 3 });
  await deletePlayer(world, 1);
  expect((await snapshot(world)).counts.map(({ players }) => players)).toEqual([1, 1]);
});

test("a set that version 0.3 began under fixed rules keeps its games, and ends after five in all", async () => {
  const ada = await addPlayer(world);
  for (const stage of [1, 2, 3]) {
    const setup = {
      mode: "daily",
      stage,
      day: "2027-03-10",
      rules: MARK,
      start: [10 + stage],
      first: null,
    };
    const game = await insertGame(world.db, ada.id, setup, world.time);
    if (stage === 1) await playPerfectly(world, ada, game);
    if (stage === 2) await takeTurn(world, ada, { id: game.id, seen: 0, move: "resign" });
  }
  for (let game = 3; game <= 5; game++) await play(ada, today());
  expect(await startGame(world, ada, today())).toEqual({ refusal: "day-complete" });
  const games = await gamesOfDay(world.db, ada.id, "2027-03-10");
  expect(games.map(({ rules }) => isTiles(rules))).toEqual([false, false, false, true, true]);
  expect(await scores()).toMatchObject({ "day:2027-03-10": 4 });
  const { firstLost } = await readFinishedDay(world, ada.id, "2027-03-10");
  expect(firstLost).toMatchObject({ stage: 2, rules: MARK, start: [12] });
});

test("the export spells out a game of tiles", async () => {
  const ada = await addPlayer(world);
  const setup = {
    mode: "ladder",
    stage: 13,
    day: null,
    rules: tileRules([3, "d3"], [4, "d4"]),
    start: [9],
    first: null,
  };
  await playPerfectly(world, ada, await insertGame(world.db, ada.id, setup, world.time));
  const [{ rules, moves }] = JSON.parse(await text(exportPlayer(world.db, ada.id))).games;
  expect(rules.hands).toEqual({ player: [3, "d3"], opponent: [4, "d4"] });
  expect(moves[0]).toEqual({ side: "player", heap: 0, step: 3, from: [9], to: [6] });
  expect(moves[2]).toMatchObject({ step: "divide", divisor: 3, to: [0] });
});

test("a game from 23:59 on Sunday counts for that day and week; the rest of its set is closed", async () => {
  const ada = await addPlayer(world);
  at("2027-03-14T23:59:00Z");
  const sunday = today();
  const game = await startGame(world, ada, sunday);
  at("2027-03-15T00:01:00Z");
  expect(await startGame(world, ada, sunday)).toEqual({ refusal: "new-day" });
  expect(await startGame(world, ada, today())).toMatchObject({ day: "2027-03-15", stage: 1 });
  await playPerfectly(world, ada, game);
  expect(await scores()).toEqual({ "day:2027-03-14": 1, "week:2027-03-08": 1 });
  const [{ stored }] = await world.db
    .$queryRaw`SELECT "startedAt"::text AS stored FROM "Game" WHERE id = 1`;
  expect(stored).toBe("2027-03-14 23:59:00");
});

test("a streak runs through a clock change, lives until today is over, then shows 0", async () => {
  const ada = await addPlayer(world);
  const streakAt = (time) => readStreak(world.db, ada.id, dayOf(at(time)));
  // American clocks go forward on 14 March 2027.
  for (const time of ["2027-03-13T00:00:00Z", "2027-03-14T23:59:59Z", "2027-03-15T10:00:00Z"]) {
    at(time);
    for (let n = 0; n < 5; n++) await play(ada, today(), false);
  }
  expect(await streakAt("2027-03-15T10:00:00Z")).toBe(3);
  at("2027-03-16T10:00:00Z");
  for (let n = 0; n < 4; n++) await play(ada, today(), false);
  expect(await streakAt("2027-03-16T23:59:59.999Z")).toBe(3);
  expect(await streakAt("2027-03-17T00:00:00Z")).toBe(0);
});

test("a week that spans New Year is one week", async () => {
  const ada = await addPlayer(world);
  for (const day of ["2026-12-28", "2026-12-31", "2027-01-01", "2027-01-03", "2027-01-04"]) {
    at(`${day}T12:00:00Z`);
    await play(ada, today());
  }
  expect(await scores()).toMatchObject({ "week:2026-12-28": 4, "week:2027-01-04": 1 });
});

test("the last game of a set comes with the streak it will make, and the scores of the others who have finished", async () => {
  const ada = await addPlayer(world);
  const bob = await addPlayer(world, "Bob");
  for (const win of [true, true, false, false, false]) await play(bob, today(), win);
  await play(await addPlayer(world, "Cy"), today(), true);
  for (const win of [true, false, false, false]) await play(ada, today(), win);
  const { earlier } = await findGameOf(world.db, ada.id, (await startGame(world, ada, today())).id);
  const day = await readFinishedDay(world, ada.id, "2027-03-10");
  expect(earlier.map(({ outcome }) => outcome)).toEqual([
    "won",
    "resigned",
    "resigned",
    "resigned",
  ]);
  expect(day).toMatchObject({ streak: 1, others: [0, 0, 1, 0, 0, 0] });
});
