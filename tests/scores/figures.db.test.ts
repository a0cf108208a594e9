import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { RESULTS } from "@/app/_features/ranked/results";
import { FirstPlace } from "@/app/_features/scores/first-place";
import { setHidden } from "@/lib/server/account/admin";
import { hiddenPlayers } from "@/lib/server/account/directory";
import { renamePlayer } from "@/lib/server/account/manage";
import { findGameOf, finishedGames } from "@/lib/server/ranked/history";
import { unfinishedGames } from "@/lib/server/ranked/store";
import { takeTurn } from "@/lib/server/ranked/turn";
import { accepted, addGame, addPlayer, addResult, setUpWorld } from "../support/world";

const world = setUpWorld();

function textOf(Component, props) {
  return renderToStaticMarkup(createElement(Component, props)).replace(/<[^>]+>/g, "");
}

/** Reads what a finished classic game's page says below the verdict. */
async function summaryOf(session, id) {
  return textOf(RESULTS.classic.Summary, await findGameOf(world.db, session.id, id));
}

async function win(session, { id }) {
  accepted(await takeTurn(world, session, { id, seen: 0, move: "1" }));
}

test("your last games include those since a resumed one, and none that is unfinished", async () => {
  const ada = await addPlayer(world);
  for (const won of [true, true]) await addResult(world, ada, won);
  const left = await addGame(world, ada, 1);
  for (const won of [true, false, true]) await addResult(world, ada, won);
  await addResult(world, await addPlayer(world, "Bob"), true);
  expect(await summaryOf(ada, 6)).toBe("4 wins in your last 5 games");
  await win(ada, left);
  for (const id of [1, left.id, 6]) {
    expect(await summaryOf(ada, id)).toBe("5 wins in your last 6 games");
  }
});

test("your last games are the same fifty from any game's page", async () => {
  const ada = await addPlayer(world);
  for (let game = 1; game <= 53; game++) await addResult(world, ada, game <= 10);
  for (const id of [1, 3, 4, 30, 53]) {
    expect(await summaryOf(ada, id)).toBe("7 wins in your last 50 games");
  }
});

test("a listed game carries the moment it began or ended, for the browser to date", async () => {
  const ada = await addPlayer(world);
  const game = await addGame(world, ada, 1);
  expect(await unfinishedGames(world.db, ada.id)).toMatchObject([
    { moment: "2027-03-10T12:00:00.000Z" },
  ]);
  world.time = new Date("2027-03-11T02:30:00Z");
  await win(ada, game);
  expect((await finishedGames(world.db, ada.id)).items).toMatchObject([
    { moment: "2027-03-11T02:30:00.000Z" },
  ]);
});

test("the admin pages through the hidden, whatever they are called by now", async () => {
  const players = [];
  for (let n = 1; n <= 23; n++) players.push(await addPlayer(world, `P${n}`));
  for (const { id } of players.slice(0, 22)) await setHidden(world, id, true);
  await setHidden(world, players[1].id, false);
  accepted(await renamePlayer(world, players[0], "Someone new"));
  const first = await hiddenPlayers(world);
  expect([first.items.length, first.items[0].name]).toEqual([20, "P22"]);
  expect(await hiddenPlayers(world, first.older)).toMatchObject({
    items: [{ name: "Someone new", hidden: true }],
    older: null,
  });
  expect(await hiddenPlayers(world, 999_999_999_999_999)).toEqual(first);
});

test.each([
  ["classic", "one finished classic game"],
  ["ladder", "one finished ladder game"],
  ["today", "one finished game of the daily set"],
  ["week", "one finished game of a daily set this week"],
  ["sprint", "one timed sprint this week"],
])("the empty %s leaderboard asks for %s", (name, words) => {
  expect(textOf(FirstPlace, { leaderboard: name, isPupil: false })).toContain(words);
  expect(textOf(FirstPlace, { leaderboard: name, isPupil: true })).toBe("Nobody is here yet.");
});
