import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { COPIED, LEFT_OUT } from "@/cli/backup/format";
import { restoreBackup } from "@/cli/backup/restore";
import { writeBackup } from "@/cli/backup/write";
import { setHidden } from "@/lib/server/account/admin";
import { createGuest } from "@/lib/server/account/guests";
import { checkPassword } from "@/lib/server/account/sign-in";
import { openContest } from "@/lib/server/classes/contest/contests";
import { dealContest } from "@/lib/server/classes/contest/entries";
import { BATCH, inTransaction } from "@/lib/server/database/bulk";
import { startGame } from "@/lib/server/ranked/start";
import { takeTurn } from "@/lib/server/ranked/turn";
import { rebuildStandings } from "@/lib/server/scores/rebuild";
import { scratchFolder } from "@/scripts/harness/processes";
import { query } from "@/scripts/harness/scratch-database";
import { matchTurn, playTask, setTask, startTournament } from "../support/lessons";
import {
  addClass,
  addColleague,
  addDuel,
  answerSprint,
  asMember,
  asTeacher,
  addGame,
  addPlayer,
  addPupil,
  addResult,
  addSprint,
  empty,
  invitationTo,
  playPerfectly,
  setUpWorld,
  snapshot,
} from "../support/world";

const world = setUpWorld();
const file = join(scratchFolder(), "backup.jsonl");
const quiet = () => {};

async function playAllModes() {
  for (const name of ["Ada", "李小龙", "O’Brien"]) {
    const session = await addPlayer(world, name);
    for (let n = 0; n < 4; n++) {
      await addResult(world, session, world.random(2));
      await addSprint(world, session, world.random(20), n === 3 ? 100 : 30);
      await playPerfectly(world, session, await startGame(world, session, { mode: "ladder" }));
      await playPerfectly(
        world,
        session,
        await startGame(world, session, { mode: "daily", day: "2027-03-10" }),
      );
    }
    await takeTurn(world, session, {
      id: (await addGame(world, session, 90)).id,
      seen: 0,
      move: "1",
    });
    await startGame(world, session, { mode: "ladder" });
  }
  await setHidden(world, 2, true);
  await addDuel(world, await addPlayer(world, "Host"), await addPlayer(world, "Friend"));
  const guest = await createGuest(world, { address: "" });
  await addResult(world, guest, true);
  world.time = new Date(world.time.getTime() + 1000);
  const teacher = await addPlayer(world, "Teacher");
  await addClass(world, teacher, { Zoë: guest });
  const pupil = await addPupil(world, "Sofía");
  await addResult(world, pupil, true);
  await setTask(world, await asTeacher(world, teacher));
  await playTask(world, pupil, "01");
  await startTournament(world, await asTeacher(world, teacher), [guest, pupil]);
  world.time = new Date(world.time.getTime() + 1000);
  await matchTurn(world, pupil, "resign");
  world.time = new Date(world.time.getTime() + 1000);
  await addColleague(world, await asTeacher(world, teacher), await addPlayer(world, "Colleague"));
  await invitationTo(world, await asTeacher(world, teacher));
  await openContest(world, await asTeacher(world, teacher), true);
  await answerSprint(
    world,
    guest,
    await dealContest(world, guest, await asMember(world, guest)),
    30,
  );
  return snapshot(world);
}

test("accounts, unfinished games and ranks all arrive, and ids carry on", async () => {
  const before = await playAllModes();
  await writeBackup(world, file, quiet);
  await empty(world);
  await restoreBackup(world, file, quiet);
  expect(await snapshot(world)).toEqual(before);
  expect((await addGame(world, await addPlayer(world, "New"), 5)).id).toBe(before.games.length + 1);
});

test("a history longer than a batch arrives whole", async () => {
  const ada = await addPlayer(world);
  await addResult(world, ada, true);
  const [row] = await world.db.game.findMany({ omit: { id: true } });
  await world.db.game.createMany({ data: Array(2 * BATCH - 1).fill(row) });
  await writeBackup(world, file, quiet);
  await empty(world);
  await restoreBackup(world, file, quiet);
  expect((await snapshot(world)).standings).toMatchObject([{ score: 50, won: 2 * BATCH }]);
});

test("restore refuses a database with players, and a bad file changes nothing", async () => {
  const before = await playAllModes();
  await writeBackup(world, file, quiet);
  await expect(restoreBackup(world, file, quiet)).rejects.toThrow("already has accounts");
  expect(await snapshot(world)).toEqual(before);

  await empty(world);
  const whole = readFileSync(file, "utf8");
  for (const [text, message] of [
    [whole.slice(0, whole.length / 2), "damaged or cut off"],
    [whole.replace(/.*\n$/, ""), "damaged or cut off"],
    [whole.replace("Ada", "Eve"), "damaged or cut off"],
    ["", "damaged or cut off"],
    [whole.replace(/"version":\d+/, '"version":99'), "version 99 backup"],
    ["name,score", "not a MARK backup"],
  ]) {
    writeFileSync(file, text);
    await expect(restoreBackup(world, file, quiet)).rejects.toThrow(message);
  }
  await expect(restoreBackup(world, `${file}.gone`, quiet)).rejects.toThrow("Can't read");
  expect((await snapshot(world)).players).toEqual([]);

  await addResult(world, await createGuest(world, { address: "" }), true);
  writeFileSync(file, `\ufeff${whole.replaceAll("\n", "\r\n")}\r\n`);
  await restoreBackup(world, file, quiet);
  expect(await snapshot(world)).toEqual(before);
});

test("a backup saved again as UTF-16 restores", async () => {
  await addPlayer(world, "李小龙");
  const before = await snapshot(world);
  await writeBackup(world, file, quiet);
  const littleEndian = Buffer.from(`\ufeff${readFileSync(file, "utf8")}`, "utf16le");
  for (const bytes of [littleEndian, Buffer.from(littleEndian).swap16()]) {
    writeFileSync(file, bytes);
    await empty(world);
    await restoreBackup(world, file, quiet);
    expect(await snapshot(world)).toEqual(before);
  }
});

test("an empty database reports its counts, and replaces no file", async () => {
  const fresh = join(scratchFolder(), "backup.jsonl");
  const counts = {};
  await writeBackup(world, fresh, (what, rows) => (counts[what] = rows));
  expect(counts).toMatchObject({ "Players saved": 0, "Games saved": 0 });
  writeFileSync(fresh, "a good backup");
  await createGuest(world, { address: "" });
  await expect(writeBackup(world, fresh, quiet)).rejects.toThrow("has no accounts");
  expect(readFileSync(fresh, "utf8")).toBe("a good backup");
});

test("a version 1 backup still restores", async () => {
  await restoreBackup(world, "tests/support/backup-v1.jsonl", quiet);
  expect(
    await checkPassword(world, { name: "example", password: "an example password", address: "" }),
  ).toMatchObject({ id: 1 });
  const { games, standings } = await snapshot(world);
  expect(games.map(({ mode, outcome }) => [mode, outcome])).toEqual([
    ["classic", "won"],
    ["daily", "resigned"],
    ["ladder", null],
  ]);
  expect(standings.map(({ leaderboard, score }) => [leaderboard, score])).toEqual([
    ["classic", 1],
    ["day:2027-03-10", 0],
    ["week:2027-03-08", 0],
  ]);
});

test("backup knows every table", async () => {
  const tables = await query(
    world.url,
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
  );
  expect(tables.map(({ tablename }) => tablename).sort()).toEqual(
    [...COPIED, ...LEFT_OUT].filter((name) => name !== "Colleague").sort(),
  );
});

test("a table with no id, or a serial that isn't first, arrives too", async () => {
  await query(
    world.url,
    `CREATE TABLE "Pair" (a text, b int, PRIMARY KEY (a, b)); INSERT INTO "Pair" VALUES ('x', 1), ('x', 2);
    CREATE TABLE "Late" (word text, n serial); INSERT INTO "Late" VALUES ('y', 7)`,
  );
  COPIED.push("Pair", "Late");
  onTestFinished(() => {
    COPIED.splice(-2);
    return query(world.url, `DROP TABLE "Pair", "Late"`);
  });
  await addPlayer(world);
  await writeBackup(world, file, quiet);
  await query(world.url, `TRUNCATE "Player", "Pair", "Late" CASCADE`);
  await restoreBackup(world, file, quiet);
  await query(world.url, `INSERT INTO "Late" VALUES ('z')`);
  expect(await query(world.url, `SELECT * FROM "Pair" UNION ALL SELECT * FROM "Late"`)).toEqual(
    [
      ["x", 1],
      ["x", 2],
      ["y", 7],
      ["z", 8],
    ].map(([a, b]) => ({ a, b })),
  );
});

test("rebuilding repairs every board", async () => {
  const before = await playAllModes();
  await world.db.standing.updateMany({ data: { score: 9, won: 9, listed: true } });
  await world.db.standing.deleteMany({ where: { leaderboard: "ladder" } });
  await world.db.scoreCount.updateMany({ data: { players: 7 } });
  await inTransaction(world, (client) => rebuildStandings(client, quiet));
  expect(await snapshot(world)).toEqual(before);
});
