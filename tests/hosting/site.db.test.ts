import { expect, test } from "vitest";
import { timeRoundTrip } from "@/lib/server/database/health";
import { readUsage } from "@/lib/server/ranked/usage";
import { readOptions } from "@/lib/server/settings";
import { addGame, addPlayer, setUpWorld } from "../support/world";

const world = setUpWorld();

test("the month counts games and their players by UTC day", async () => {
  const ada = await addPlayer(world);
  const bob = await addPlayer(world, "Bob");
  for (const [who, time] of [
    [ada, "02-08T23:59:59"],
    [ada, "02-09T00:00"],
    [ada, "03-10T00:00"],
    [ada, "03-10T12:00"],
    [bob, "03-10T23:59:59"],
  ]) {
    world.time = new Date(`2027-${time}Z`);
    await addGame(world, who, 9);
  }
  const days = await readUsage(world.db, "2027-03-10");
  expect([days.length, ...days.filter(({ games }) => games > 0)]).toEqual([
    30,
    { day: "2027-03-10", players: 2, games: 3 },
    { day: "2027-02-09", players: 1, games: 1 },
  ]);
});

test("a round trip is the best of three", async () => {
  const times = [0, 900, 900, 921, 921, 960];
  expect(await timeRoundTrip(world.db, () => times.shift())).toBe(21);
});

test("the contact is an e-mail address or a web page", () => {
  const read = (MARK_CONTACT) => readOptions({ MARK_CONTACT }).MARK_CONTACT;
  expect([read(" mailto:host@example.org"), read("https://example.org/help")]).toEqual([
    "host@example.org",
    "https://example.org/help",
  ]);
  for (const bad of ["javascript:alert(1)", "Room 12"]) {
    expect(() => read(bad)).toThrow("MARK_CONTACT must be an e-mail address");
  }
});
