import { NextRequest } from "next/server";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GET as downloadCsv } from "@/app/(teach)/classes/[id]/results/route";
import { GET as listen } from "@/app/api/listen/route";
import { climbOf } from "@/lib/modes/ladder";
import { recoverAccount } from "@/lib/server/account/recovery";
import { checkPassword } from "@/lib/server/account/sign-in";
import { findViewer } from "@/lib/server/account/viewer";
import { readSession } from "@/lib/server/auth/session";
import { findCardHolder, listCards } from "@/lib/server/classes/cards";
import { readTaughtClass } from "@/lib/server/classes/classes";
import { readReport } from "@/lib/server/classes/report";
import { exportPlayer } from "@/lib/server/export";
import { readStreak } from "@/lib/server/ranked/days";
import { currentGames } from "@/lib/server/ranked/store";
import { readPage } from "@/lib/server/scores/leaderboard";
import { jar } from "../support/request";
import { asTeacher, setUpWorld } from "../support/world";
import { expectRowsKept, openRelease, parseExport } from "./release";

const world = setUpWorld();
vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

const { read, readJson, upgrades } = openRelease(world, "ac1769c");
const expected = readJson("expected.json");
const browser = readJson("browser.json");
// The name in class 1 of the one guest who becomes a pupil.
const PUPIL_NAME = "Zoë";

/** Gives the browser one player's released cookie, or none. */
function browseAs(player) {
  jar.clear();
  if (player) jar.set(browser.cookieName, browser.cookies[player]);
}

describe.each(Object.entries(upgrades))("ac1769c: %s", (_, upgrade) => {
  beforeEach(async () => {
    world.time = new Date(browser.capturedAt);
    await upgrade();
    vi.useFakeTimers({ toFake: ["Date"], now: world.time });
  });
  afterEach(() => vi.useRealTimers());

  test("every stored value, rank, streak and climb is as it was", async () => {
    await expectRowsKept(world, read("backup.jsonl"));
    for (const [key, lines] of Object.entries(expected.leaderboards)) {
      const { rows } = await readPage(world.db, key);
      expect(rows.map((row) => [row.rank, row.name, row.score, row.won, row.lost])).toEqual(lines);
    }
    for (const { id, streak, climb } of Object.values(expected.players)) {
      expect(await readStreak(world.db, id, expected.today)).toBe(streak);
      expect(climbOf(await currentGames(world.db, id, "ladder"))).toEqual(climb);
    }
  });

  test("every cookie, password and recovery code signs its player in", async () => {
    const { password, recovery } = expected;
    for (const [player, { id, name, guest, hidden, admin }] of Object.entries(expected.players)) {
      browseAs(player);
      const viewer = await findViewer(world, await readSession());
      const adopted = player === "freshGuest" ? { kind: "pupil", name: PUPIL_NAME } : {};
      const kind = guest ? "guest" : "account";
      expect(viewer).toMatchObject({ id, name, kind, hidden, isAdmin: admin, ...adopted });
      if (guest) continue;
      expect(await checkPassword(world, { name, password, address: "" })).toMatchObject({ id });
    }
    const recovered = await recoverAccount(world, { ...recovery, password, address: "" });
    expect(recovered).toMatchObject({ id: expected.players.account.id });
  });

  test("the guest whose whole record is one class's gets a card, and the others keep their places", async () => {
    browseAs("teacher");
    const teaching = await asTeacher(world, await readSession());
    const [card, ...others] = await listCards(world, teaching);
    expect([card.name, others]).toEqual([PUPIL_NAME, []]);
    const { session } = await findCardHolder(world, card.code, "");
    expect(session.id).toBe(expected.players.freshGuest.id);
    const kinds = (await readReport(world, teaching)).map(({ kind }) => kind);
    expect(kinds.sort()).toEqual(["account", "guest", "guest", "pupil"]);
  });

  test("a class that was open has a week from the upgrade, and a closed one stays closed", async () => {
    vi.useRealTimers();
    world.time = new Date();
    const [open, closed] = await Promise.all(
      [1, 2].map((classId) => readTaughtClass(world, { classId })),
    );
    const daysLeft = (Date.parse(open.closesAt) - Date.now()) / 86_400_000;
    expect([daysLeft, closed.open]).toEqual([expect.closeTo(7, 2), false]);
  });

  test("every export, and the class's CSV, still says all that it said", async () => {
    for (const [player, { id }] of Object.entries(expected.players)) {
      const exported = await text(exportPlayer(world.db, id));
      expect(parseExport(exported)).toMatchObject(parseExport(read(`exports/${player}.json`)));
    }
    browseAs("teacher");
    const csv = await downloadCsv(null, { params: { id: "1" } });
    expect(Buffer.from(await csv.arrayBuffer()).toString()).toBe(read("exports/results.csv"));
  });

  test("every duel is as its player saw it", async () => {
    browseAs("account");
    for (const { date, ...duel } of Object.values(expected.duels)) {
      const request = new NextRequest(`http://localhost/api/listen?duel.${duel.token}=`);
      const news = await (await listen(request)).json();
      // A classmate now sees a pupil's name in the class.
      const isPupil = duel.other === expected.players.freshGuest.name;
      const own = news[`duel.${duel.token}`].data;
      expect(own).toMatchObject(isPupil ? { ...duel, other: PUPIL_NAME } : duel);
      expect(own.playedAt).toContain(date);
    }
  });
});
