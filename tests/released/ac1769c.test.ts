import { refresh } from "next/cache";
import { NextRequest } from "next/server";
import { text } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GET as pollClass } from "@/app/api/class/[id]/route";
import { GET as pollProjector } from "@/app/api/class/[id]/screen/route";
import { GET as pollDuel } from "@/app/api/duel/[token]/route";
import { GET as downloadCsv } from "@/app/classes/[id]/results/route";
import { climbOf } from "@/lib/ranking/ladder";
import { recoverAccount } from "@/lib/server/accounts/recovery";
import { checkPassword } from "@/lib/server/accounts/sign-in";
import { findViewer } from "@/lib/server/accounts/viewer";
import { readSession } from "@/lib/server/auth/session";
import { findCardHolder, listCards } from "@/lib/server/classes/cards";
import { readTaughtClass } from "@/lib/server/classes/classes";
import { readReport } from "@/lib/server/classes/report";
import { exportPlayer } from "@/lib/server/export";
import { readStreak } from "@/lib/server/games/days";
import { currentGames } from "@/lib/server/games/store";
import { readPage } from "@/lib/server/standings/leaderboard";
import { appFiles, importActions } from "../support/actions";
import { jar } from "../support/request";
import { asTeacher, setUpWorld } from "../support/world";
import { expectRowsKept, openRelease, parseExport } from "./release";

const world = setUpWorld();
vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("next/cache", () => ({ refresh: vi.fn() }));
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

const { read, readJson, upgrades } = openRelease(world, "ac1769c");
const expected = readJson("expected.json");
const browser = readJson("browser.json");
// The name in class 1 of the one guest who becomes a pupil.
const PUPIL_NAME = "Zoë";
const actions = await importActions(appFiles());

/** Gives the browser one player's released cookie, or none. */
function browseAs(player) {
  jar.clear();
  if (player) jar.set(browser.cookieName, browser.cookies[player]);
}

/** Reads an action's arguments from the body that Chromium sent. React prefixes a form's fields. */
async function argumentsOf({ contentType, body }) {
  if (contentType.startsWith("text/plain")) return JSON.parse(body);
  const sent = await new Response(body, { headers: { "content-type": contentType } }).formData();
  const form = new FormData();
  for (const [name, value] of sent) {
    if (name.startsWith("_1_")) form.append(name.slice(3), value);
  }
  return [null, form];
}

/** Sends a recorded request to today's action. A redirect is given as its path. */
async function replay(name) {
  const request = browser.requests[name];
  browseAs(request.player);
  try {
    return await actions[request.action](...(await argumentsOf(request)));
  } catch (error) {
    if (!error.digest?.startsWith("NEXT_REDIRECT")) throw error;
    return error.digest.split(";")[2].split("?")[0];
  }
}

/** Sends a recorded poll to today's handler. */
function poll(name) {
  const { player, address } = browser.polls[name];
  const request = new NextRequest(`http://localhost${address}`);
  const [, , kind, id, screen] = request.nextUrl.pathname.split("/");
  browseAs(player);
  if (kind === "duel") return pollDuel(request, { params: { token: id } });
  return (screen ? pollProjector : pollClass)(request, { params: { id } });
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
    for (const duel of Object.values(expected.duels)) {
      const request = new NextRequest("http://localhost/");
      const answer = await pollDuel(request, { params: { token: duel.token } });
      // A classmate now sees a pupil's name in the class.
      const isPupil = duel.other === expected.players.freshGuest.name;
      expect(await answer.json()).toMatchObject(isPupil ? { ...duel, other: PUPIL_NAME } : duel);
    }
  });

  test("an open board can read the reply to its move, and to the same move again", async () => {
    const reply = await replay("move");
    expect([reply.kind, reply.refusal, reply.progress.moves[2]]).toEqual([
      "continued",
      undefined,
      "1",
    ]);
    expect(await replay("move")).toEqual({
      kind: "rejected",
      refusal: "stale",
      progress: reply.progress,
    });
  });

  test("an open duel can read the replies to its moves, and the other tab hears of them", async () => {
    expect((await poll("duel")).status).toBe(204);
    const { own } = await replay("duelMove");
    expect(own.duel.games).toMatchObject([{ moves: "1111" }]);
    expect(await (await poll("duel")).json()).toMatchObject({ version: 6, duel: own.duel });
    expect((await replay("rematch")).own.duel.rematch).toBe("friend");
    expect((await poll("invitation")).status).toBe(204);
    expect(await replay("accept")).toBeNull();
    expect((await poll("invitation")).status).toBe(200);
  });

  test("an open duel whose move is refused is sent the page, since it reads no duel from a refusal", async () => {
    await replay("duelMove");
    refresh.mockClear();
    expect(await replay("duelMove")).toMatchObject({ refusal: "stale" });
    expect(refresh).toHaveBeenCalledOnce();
  });

  test("an open sprint can read its deal and its score", async () => {
    expect(await replay("sendAnswers")).toEqual({
      score: 2,
      ruling: "ranked",
      earlierBest: 3,
      rank: 2,
      listed: false,
    });
    for (const name of ["dealRun", "enterContest"]) {
      const deal = await replay(name);
      expect(deal).toMatchObject({ id: expect.any(Number), numbers: { length: 240 } });
    }
  });

  test("an open page's forms do what they did", async () => {
    const outcomes = {
      play: "/play/26",
      playAsNobody: "/play/27",
      invite: expect.stringMatching(/^\/duel\/[\w-]{22}$/),
      withdraw: "/duel",
      // This guest has games, which joining would now leave behind, so they are told first.
      join: { refusal: "guest-has-games" },
      closeJoining: null,
      startContest: null,
      signOut: "/",
    };
    for (const [name, outcome] of Object.entries(outcomes)) {
      expect(await replay(name), name).toEqual(outcome);
    }
  });

  test("a class's open pages hear that its contest has ended", async () => {
    expect(await replay("endContest")).toBeNull();
    for (const name of ["pupil", "teacher", "projector"]) {
      expect((await poll(name)).status, name).toBe(200);
    }
  });
});
