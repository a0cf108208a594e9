import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { MoveLog } from "@/app/_features/board/move-log";
import { againstComputer } from "@/app/_features/board/seats";
import { Status } from "@/app/_features/board/status";
import { endingOf } from "@/lib/game/game";
import { finishedGames } from "@/lib/server/ranked/history";
import { startGame } from "@/lib/server/ranked/start";
import { findGame, unfinishedGames } from "@/lib/server/ranked/store";
import { takeTurn } from "@/lib/server/ranked/turn";
import { scripted } from "../support/random";
import {
  addGame,
  addPlayer,
  addResult,
  lockTest,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const CLASSIC = { mode: "classic" };

function textOf(component, game) {
  const html = renderToStaticMarkup(
    createElement(component, {
      game,
      seats: againstComputer({ name: "Ada" }),
      ending: game.outcome && endingOf(game.outcome),
    }),
  );
  return html
    .replaceAll("</li>", "\n")
    .replace(/<[^>]+>/g, "")
    .replaceAll("&#x27;", "'")
    .trim();
}

test("from 9: subtract, subtract, divide, divide, subtract, and the player wins", async () => {
  const ada = await addPlayer(world);
  world.random = scripted(8, 0, 1);
  const game = await startGame(world, ada, CLASSIC);
  const { id } = game;
  expect(textOf(Status, game)).toBe("Ada's turn. Position is: 9");
  expect(await takeTurn(world, ada, { id, seen: 0, move: "1" })).toEqual({
    state: { first: "player", moves: "11", outcome: null },
  });
  await takeTurn(world, ada, { id, seen: 2, move: "d" });
  const last = await takeTurn(world, ada, { id, seen: 4, move: "1" });
  expect(last.report).toEqual({ before: null, after: { score: 1, rank: 1 }, listed: true });

  const stored = await findGame(world.db, ada, id);
  expect(textOf(MoveLog, stored).split("\n")).toEqual([
    "Ada chose to subtract 1. 9 → 8",
    "Computer chose to subtract 1. 8 → 7",
    "Ada chose to divide by 2. 7 → 3",
    "Computer chose to divide by 2. 3 → 1",
    "Ada chose to subtract 1. 1 → 0",
  ]);
  expect(textOf(Status, stored)).toBe(
    "Computer's turn. Position is: 0 No legal moves remaining. Congratulations, Ada! You win!",
  );
});

test("the computer wins when it reaches 0", async () => {
  const ada = await addPlayer(world);
  const { id } = await addGame(world, ada, 2);
  await takeTurn(world, ada, { id, seen: 0, move: "d" });
  expect(textOf(Status, await findGame(world.db, ada, id))).toBe(
    "Ada's turn. Position is: 0 No legal moves remaining. The computer wins.",
  );
});

test("the winning move, sent twenty times at once and once more, is one move and one win", async () => {
  const ada = await addPlayer(world);
  const request = { id: (await addGame(world, ada, 1)).id, seen: 0, move: "1" };
  const replies = [
    ...(await times(20, () => takeTurn(world, ada, request))),
    await takeTurn(world, ada, request),
  ];
  expect(replies.map(({ refusal }) => refusal).sort()).toEqual([
    ...Array(20).fill("finished"),
    undefined,
  ]);
  expect(await snapshot(world)).toMatchObject({
    games: [{ moves: "1", outcome: "won" }],
    standings: [{ score: 1, won: 1, lost: 0 }],
    counts: [{ score: 1, players: 1 }],
  });
});

test("of racing mid-game moves one is stored, and the others are shown it", async () => {
  const ada = await addPlayer(world);
  const { id } = await addGame(world, ada, 100);
  const replies = await times(20, (n) =>
    takeTurn(world, ada, { id, seen: 0, move: n % 2 ? "1" : "d" }),
  );
  expect(replies.filter(({ refusal }) => refusal === "stale")).toHaveLength(19);
  expect(new Set(replies.map(({ state }) => state.moves)).size).toBe(1);
});

lockTest("a player's games that finish at the same moment all count", async () => {
  const ada = await addPlayer(world);
  const games = await times(8, () => addGame(world, ada, 1));
  await times(8, (n) => takeTurn(world, ada, { id: games[n].id, seen: 0, move: "1" }));
  expect(await snapshot(world)).toMatchObject({
    standings: [{ score: 8, won: 8 }],
    counts: [{ score: 8, players: 1 }],
  });
});

test("a bad request gets a named refusal, and changes nothing", async () => {
  const ada = await addPlayer(world);
  const bob = await addPlayer(world, "Bob");
  await addResult(world, ada, true);
  const { id } = await addGame(world, ada, 50);
  const before = await snapshot(world);
  for (const [session, request, refusal] of [
    ...["2", "11", "b1", "", "x"].map((move) => [ada, { move }, "illegal-move"]),
    [ada, { seen: 2 }, "stale"],
    [ada, { move: "second" }, "stale"],
    [ada, { id: id - 1, seen: 1 }, "finished"],
    [ada, { id: 999 }, "not-found"],
    [bob, {}, "not-found"],
    [{ ...ada, sessionVersion: "revoked" }, {}, "signed-out"],
  ]) {
    const reply = await takeTurn(world, session, { id, seen: 0, move: "1", ...request });
    expect(reply.refusal).toBe(refusal);
    expect("state" in reply).toBe(!["not-found", "signed-out"].includes(refusal));
  }
  expect(await snapshot(world)).toEqual(before);
});

lockTest("Play reopens a game with no move, however often it is pressed", async () => {
  const ada = await addPlayer(world);
  const games = await times(10, () => startGame(world, ada, CLASSIC));
  expect(new Set(games.map(({ id }) => id))).toEqual(new Set([1]));
});

test("ten unfinished games are the most, until one is resigned", async () => {
  const ada = await addPlayer(world);
  await times(10, async () =>
    takeTurn(world, ada, { id: (await addGame(world, ada, 90)).id, seen: 0, move: "1" }),
  );
  expect(await startGame(world, ada, CLASSIC)).toEqual({ refusal: "too-many-unfinished" });
  await takeTurn(world, ada, { id: 1, seen: 2, move: "resign" });
  expect(await startGame(world, ada, CLASSIC)).toMatchObject({ id: 11 });
  expect((await snapshot(world)).standings).toMatchObject([{ score: 0, won: 0, lost: 1 }]);
});

test("unfinished games are listed by when they were last played, or else started", async () => {
  const ada = await addPlayer(world);
  const listed = async () => (await unfinishedGames(world.db, ada.id)).map(({ id }) => id);
  await addGame(world, ada, 90);
  await addGame(world, ada, 90);
  expect(await listed()).toEqual([2, 1]);
  world.time = new Date(world.time.getTime() + 1000);
  await takeTurn(world, ada, { id: 1, seen: 0, move: "1" });
  expect(await listed()).toEqual([1, 2]);
});

test("finished games come in pages, latest first, with none missed or repeated", async () => {
  const ada = await addPlayer(world);
  for (let n = 0; n < 25; n++) await addResult(world, ada, true);
  const first = await finishedGames(world.db, ada.id);
  const second = await finishedGames(world.db, ada.id, first.older);
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(
    Array.from({ length: 25 }, (_, n) => 25 - n),
  );
  expect([first.items.length, second.older]).toEqual([20, null]);
});
