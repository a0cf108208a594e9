import { text } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { move } from "@/app/_features/ranked/turn-action";
import { climbOf } from "@/lib/modes/ladder";
import { isAdmin } from "@/lib/server/account/admin";
import { recoverAccount } from "@/lib/server/account/recovery";
import { checkPassword, enterWithProvider } from "@/lib/server/account/sign-in";
import { exportPlayer } from "@/lib/server/export";
import { readStreak } from "@/lib/server/ranked/days";
import { currentGames } from "@/lib/server/ranked/store";
import { readPage } from "@/lib/server/scores/leaderboard";
import { jar } from "../support/request";
import { addGame, addPlayer, setUpWorld } from "../support/world";
import { expectRowsKept, openRelease, parseExport } from "./release";

const world = setUpWorld();
vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

const { read, readJson, upgrades } = openRelease(world, "ace21b8");
const expected = readJson("expected.json");
const browser = readJson("browser.json");

describe.each(Object.entries(upgrades))("ace21b8: %s", (_, open) => {
  beforeEach(async () => {
    world.time = new Date(browser.capturedAt);
    await open();
  });
  afterEach(() => vi.useRealTimers());

  test("every stored value of every account and game is as it was", async () => {
    await expectRowsKept(world, read("backup.jsonl"));
    expect((await addGame(world, await addPlayer(world, "New"), 5)).id).toBe(36);
  });

  test("every rank, streak and climb is as it was", async () => {
    for (const [key, lines] of Object.entries(expected.leaderboards)) {
      const { rows } = await readPage(world.db, key);
      expect(rows.map((row) => [row.rank, row.name, row.score, row.won, row.lost])).toEqual(lines);
    }
    for (const { id, streak, climb } of expected.players) {
      expect(await readStreak(world.db, id, expected.today)).toBe(streak);
      expect(climbOf(await currentGames(world.db, id, "ladder"))).toEqual(climb);
    }
  });

  test("every account signs in, the admin is one, and the recovery code works", async () => {
    const { password, recovery } = expected;
    for (const { id, name, provider, providerId, admin } of expected.players) {
      const entered = await (provider
        ? enterWithProvider(world, { provider, providerId, name: "Other", address: "" })
        : checkPassword(world, { name, password, address: "" }));
      expect(entered).toMatchObject({ id, name });
      expect(isAdmin(world, await world.db.player.findUnique({ where: { id } }))).toBe(admin);
    }
    const recovered = await recoverAccount(world, { ...recovery, password, address: "" });
    expect(recovered).toMatchObject({ id: 2 });
  });

  test("an export still says all that it said", async () => {
    const exported = await text(exportPlayer(world.db, 1));
    expect(parseExport(exported)).toMatchObject(parseExport(read("export.json")));
  });

  test("its cookie still makes a move", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: world.time });
    jar.clear();
    jar.set(browser.cookie.name, browser.cookie.value);
    const request = JSON.parse(browser.moveRequestBody);
    expect((await move(...request)).state.moves[2]).toBe("1");
  });
});
