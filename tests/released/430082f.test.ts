import { text } from "node:stream/consumers";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GET as downloadCsv } from "@/app/(teach)/classes/[id]/results/route";
import { climbOf } from "@/lib/modes/ladder";
import { recoverAccount } from "@/lib/server/account/recovery";
import { checkPassword, enterWithProvider } from "@/lib/server/account/sign-in";
import { findViewer } from "@/lib/server/account/viewer";
import { readSession } from "@/lib/server/auth/session";
import { findCardHolder, listCards } from "@/lib/server/classes/cards";
import { readReport } from "@/lib/server/classes/report";
import { readTaskReports } from "@/lib/server/classes/tasks/efforts";
import { listTasks } from "@/lib/server/classes/tasks/setting";
import { acceptInvitation, readStaff } from "@/lib/server/classes/teachers";
import { findTournament } from "@/lib/server/classes/tournaments/store";
import { readTournamentReport } from "@/lib/server/classes/tournaments/views";
import { findOwnDuel } from "@/lib/server/duels/store";
import { exportPlayer } from "@/lib/server/export";
import { readStreak } from "@/lib/server/ranked/days";
import { currentGames } from "@/lib/server/ranked/store";
import { readPage } from "@/lib/server/scores/leaderboard";
import { playMatches } from "../support/lessons";
import { jar } from "../support/request";
import { asTeacher, setUpWorld } from "../support/world";
import { expectRowsKept, openRelease, parseExport } from "./release";

const world = setUpWorld();
vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

const { read, readJson, upgrades } = openRelease(world, "430082f");
const expected = readJson("expected.json");
const browser = readJson("browser.json");

/** Gives the browser a released cookie, and reads its session. */
function browseAs(player, cookies = browser.cookies) {
  jar.clear();
  jar.set(browser.cookieName, cookies[player]);
  return readSession();
}

const teaching = async (player = "teacher") => asTeacher(world, await browseAs(player));
const asJson = (value) => JSON.parse(JSON.stringify(value));
// The order of names depends on the database's collation.
const withMembersById = (task) => ({
  ...task,
  members: task.members.toSorted((a, b) => a.id - b.id),
});

describe.each(Object.entries(upgrades))("430082f: %s", (_, upgrade) => {
  beforeEach(async () => {
    world.time = new Date(browser.capturedAt);
    await upgrade();
    vi.useFakeTimers({ toFake: ["Date"], now: world.time });
  });
  afterEach(() => vi.useRealTimers());

  test("every stored value, rank, streak, climb and export is as it was", async () => {
    await expectRowsKept(world, read("backup.jsonl"));
    for (const [key, lines] of Object.entries(expected.leaderboards)) {
      const { rows } = await readPage(world.db, key);
      expect(rows.map((row) => [row.rank, row.name, row.score, row.won, row.lost])).toEqual(lines);
    }
    for (const [player, { id, streak, climb }] of Object.entries(expected.players)) {
      expect(await readStreak(world.db, id, expected.today)).toBe(streak);
      expect(climbOf(await currentGames(world.db, id, "ladder"))).toEqual(climb);
      const exported = await text(exportPlayer(world.db, id));
      expect(parseExport(exported)).toMatchObject(parseExport(read(`exports/${player}.json`)));
    }
  });

  test("every cookie, password, card, invitation and recovery code lets its holder in", async () => {
    const { password, recovery, provider, players } = expected;
    for (const [player, { id, name, kind, nickname, hasPassword }] of Object.entries(players)) {
      const viewer = await findViewer(world, await browseAs(player));
      expect(viewer).toMatchObject({ id, name, kind, nickname, isAdmin: players[player].admin });
      if (!hasPassword) continue;
      expect(await checkPassword(world, { name, password, address: "" })).toMatchObject({ id });
    }
    const colleague = await enterWithProvider(world, { ...provider, name: "Other", address: "" });
    expect(colleague.id).toBe(players.colleague.id);
    expect(await listCards(world, await teaching())).toEqual(expected.cards);
    for (const { code, name } of expected.cards) {
      expect((await findCardHolder(world, code, "")).session.name).toBe(name);
    }
    expect(await acceptInvitation(world, await browseAs("hidden"), expected.invitation)).toBe(1);
    const recovered = await recoverAccount(world, { ...recovery, password, address: "" });
    expect(recovered.id).toBe(players.account.id);
  });

  test("both teachers see the class, its tasks and its contests as they were", async () => {
    for (const player of ["teacher", "colleague"]) {
      const rights = await teaching(player);
      const { teachers } = await readStaff(world, rights);
      expect(teachers.map(({ name }) => name)).toEqual(expected.teachers);
      expect(asJson(await readReport(world, rights))).toEqual(expected.table);
      const tasks = await readTaskReports(world.db, rights, await listTasks(world.db, rights));
      expect(asJson(tasks).map(withMembersById)).toMatchObject(expected.tasks.map(withMembersById));
      expect(tasks.map(({ dueOn }) => dueOn)).toEqual(["2027-01-08", null]);
      const csv = await downloadCsv(null, { params: { id: "1" } });
      expect(Buffer.from(await csv.arrayBuffer()).toString()).toBe(read("exports/results.csv"));
    }
  });

  test("the tournament goes on from the middle of its round, and the duels keep their nicknames", async () => {
    const rights = await teaching();
    const report = async () =>
      readTournamentReport(world, rights, await findTournament(world, rights));
    expect(await report()).toMatchObject(expected.tournament);
    await playMatches(world, [await browseAs("cardPupil"), await browseAs("joinedPupil")]);
    expect((await report()).matches.map(({ over }) => over)).toEqual([false, true, false]);
    const guest = await browseAs("guest");
    for (const duel of Object.values(expected.duels)) {
      expect(await findOwnDuel(world.db, guest, duel.token, world.time)).toMatchObject(duel);
    }
  });
});
