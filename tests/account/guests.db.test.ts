import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { enterAdminKey, resetPassword, setHidden } from "@/lib/server/account/admin";
import { leadingPlayers, searchPlayers } from "@/lib/server/account/directory";
import { createGuest } from "@/lib/server/account/guests";
import { renamePlayer } from "@/lib/server/account/manage";
import { checkPassword, createAccount, enterWithProvider } from "@/lib/server/account/sign-in";
import { deletePlayer } from "@/lib/server/delete-player";
import { findGame } from "@/lib/server/ranked/store";
import { takeTurn } from "@/lib/server/ranked/turn";
import { readOwnRow, readPage } from "@/lib/server/scores/leaderboard";
import {
  addGame,
  addPlayer,
  addResult,
  ADMIN_KEY,
  setUpWorld,
  snapshot,
  times,
} from "../support/world";

const world = setUpWorld();
const address = "here";
const password = "a good password";
const newGuest = (ticket) => createGuest(world, { address, ticket });
const later = (days) => (world.time = new Date(world.time.getTime() + days * 86_400_000));
const ranks = async () =>
  (await readPage(world.db, "classic")).rows.map(({ rank, name }) => `${rank} ${name}`);

async function withWins(session, wins) {
  for (let n = 0; n < wins; n++) await addResult(world, session, true);
  return session;
}

test("one page's presses make one guest, but not for ever", async () => {
  const ticket = randomUUID();
  const guests = await times(5, () => newGuest(ticket));
  expect(guests).toEqual(Array(5).fill({ ...guests[0], kind: "guest" }));
  expect(guests[0].name).toMatch(/^Guest \d{4}$/);
  later(1);
  expect((await newGuest(ticket)).id).not.toBe(guests[0].id);
  expect(await world.db.player.count()).toBe(2);
});

test("a guest sees where they would rank, and moves nobody", async () => {
  await withWins(await addPlayer(world), 3);
  await withWins(await addPlayer(world, "Bob"), 1);
  const guest = await withWins(await newGuest(), 1);
  expect((await addResult(world, guest, true)).report.after).toEqual({ score: 2, rank: 2 });
  expect(await readOwnRow(world.db, "classic", guest.id)).toMatchObject({ rank: 2, listed: false });
  expect(await ranks()).toEqual(["1 Ada", "2 Bob"]);
  await deletePlayer(world, guest.id);
  expect(await ranks()).toEqual(["1 Ada", "2 Bob"]);
});

test.each(
  Object.entries({
    "a password": (current) => createAccount(world, { name: "Cleo", password, address, current }),
    GitHub: (current) =>
      enterWithProvider(world, {
        provider: "github",
        providerId: "7",
        name: "Cleo",
        address,
        current,
      }),
  }),
)("signing up with %s keeps everything, and lists the player at once", async (_, signUp) => {
  await withWins(await addPlayer(world), 1);
  const guest = await withWins(await newGuest(), 2);
  const game = await addGame(world, guest, 50);
  const cleo = await signUp(guest);
  expect(cleo).toMatchObject({ id: guest.id, name: "Cleo", kind: "account" });
  expect(await signUp(guest)).toEqual(cleo);
  expect([
    await findGame(world.db, cleo, game.id),
    await findGame(world.db, guest, game.id),
  ]).toMatchObject([game, null]);
  expect(await ranks()).toEqual(["1 Cleo", "2 Ada"]);
});

test("a guest's games never join an account that exists", async () => {
  const identity = { provider: "github", providerId: "7", name: "Bob", address };
  await createAccount(world, { name: "Ada", password, address });
  const bob = await enterWithProvider(world, identity);
  const current = await withWins(await newGuest(), 1);
  const before = await snapshot(world);
  expect(await createAccount(world, { name: "Ada", password, address, current })).toMatchObject({
    refusal: "name-taken",
  });
  expect(await enterWithProvider(world, { ...identity, current })).toEqual(bob);
  expect(await snapshot(world)).toEqual(before);
});

test("a guest can't be signed in to, renamed, given a password or made an admin", async () => {
  const guest = await newGuest();
  const before = await snapshot(world);
  for (const attempt of [
    checkPassword(world, { name: guest.name, password: "", address }),
    renamePlayer(world, guest, "Cleo"),
    resetPassword(world, guest.id, password),
    enterAdminKey(world, guest, ADMIN_KEY, address),
  ]) {
    expect(await attempt).toHaveProperty("refusal");
  }
  expect(await snapshot(world)).toEqual(before);
});

test("guests idle for 60 days go, a few at a time, and accounts never do", async () => {
  await addPlayer(world);
  await createAccount(world, { name: "Bob", password, address, current: await newGuest() });
  for (let n = 0; n < 5; n++) await withWins(await newGuest(), 1);
  const counts = [];
  for (const days of [60, 2, 0, 0]) {
    later(days);
    await newGuest();
    counts.push(await world.db.game.count());
  }
  expect(counts).toEqual([5, 2, 0, 0]);
  expect(await world.db.player.count()).toBe(6);
});

test("a hidden player stays off under any name, plays on, and comes back with their score", async () => {
  const ada = await withWins(await addPlayer(world), 2);
  await withWins(await addPlayer(world, "Bob"), 1);
  await times(2, () => setHidden(world, ada.id, true));
  await withWins(await renamePlayer(world, ada, "Eve"), 1);
  expect(await ranks()).toEqual(["1 Bob"]);
  await setHidden(world, ada.id, false);
  expect(await ranks()).toEqual(["1 Eve", "2 Bob"]);
  expect((await snapshot(world)).counts).toMatchObject([
    { score: 1, players: 1 },
    { score: 3, players: 1 },
  ]);
});

test("hiding and showing while games finish leaves the counts right", async () => {
  const ada = await addPlayer(world);
  const games = await times(8, () => addGame(world, ada, 1));
  await times(16, (n) =>
    n % 2
      ? setHidden(world, ada.id, n % 4 === 1)
      : takeTurn(world, ada, { id: games[n / 2].id, seen: 0, move: "1" }),
  );
  await setHidden(world, ada.id, false);
  expect((await snapshot(world)).counts).toMatchObject([{ score: 8, players: 1 }]);
});

test("the admin's list starts with the leaders, and pages through every account but no guest", async () => {
  const players = [];
  for (let n = 1; n <= 25; n++) players.push(await addPlayer(world, `P${n}`));
  await withWins(await newGuest(), 3);
  await withWins(players[3], 1);
  await withWins(players[7], 2);
  expect((await leadingPlayers(world)).map(({ name }) => name)).toEqual(["P8", "P4"]);
  const first = await searchPlayers(world, "");
  const second = await searchPlayers(world, "", first.older);
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(
    players.map(({ id }) => id).reverse(),
  );
  expect([first.items.length, second.older]).toEqual([20, null]);
});

test("an unacceptable name is refused, and a provider's user with one becomes Player", async () => {
  expect(await createAccount(world, { name: "Admin", password, address })).toEqual({
    refusal: "name-unacceptable",
  });
  expect(
    await enterWithProvider(world, { provider: "github", providerId: "7", name: "admin", address }),
  ).toMatchObject({ name: "Player" });
});
