import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { join as joinPath } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startEmbedded } from "../../cli/embedded";
import { between, casualRandom as random } from "../../lib/game/random";
import { itemAt } from "../../lib/lists";
import { range } from "../../lib/range";
import { wholeNumber } from "../../lib/server/settings";
import { buildForTests, runMark, startApp } from "../harness/app";
import { freshName } from "../harness/browser-play";
import { openRoom } from "../harness/classroom";
import { newAccount, sendForm } from "../harness/client";
import { startPostgres, type Postgres } from "../harness/postgres";
import { exitOnSignal, freePort, scratchFolder } from "../harness/processes";
import { scratchDatabase } from "../harness/scratch-database";
import { audit } from "./audit";
import { join, joinAsAdmin, keepPlaying } from "./bot";
import { keepDuelling, pairUp } from "./duels";
import { countTurns, tooFew } from "./evidence";
import { playGame } from "./games";
import type { Ledger } from "./ledger";
import { checkProjector, keepLeading, prepareLesson } from "./lesson";
import { testOutages } from "./outage";
import { keepEnrolling, reopenAfterFirstList } from "./pupils";
import { keepHoldingContests } from "./sprints";
import { keepChangingTeachers } from "./teachers";

/** Breaks something, and resolves once it is working again. */
type Fault = () => Promise<void>;

/** How long a heat lasts at least, and the shortest pause between its faults. */
type Heat = { seconds: number; calmMs: number };

/** A launcher that comes back on the same port when killed. */
type Instance = { url: string; kill: Fault; stop: () => Promise<unknown> };

const MARK_ADMIN_KEY: string = "the admin key of this test run";
const MAX_OVERTIME_MS: number = 120_000;
const PLAYERS_ON_POSTGRES: number = 50;
const PLAYERS_ON_EMBEDDED: number = 15;
const PLAYERS_PER_DUEL: number = 10;
// How many loops create pupils at once. Each starts at a different step of `keepEnrolling`'s cycle.
const ENROLLERS: number = 4;
const CRASHED_FOR_MS: number = 500;
const SETTLE_MS: number = 2000;
const CALM_MS: number = 4000;
const CALM_SPREAD_MS: number = 3000;
// In a longer heat the class would fill up, and the duels would reach their last game.
const MAX_SECONDS: number = 300;
// An instance that is killed every few seconds never warms up, so a run for many turns strikes less often.
const LONG_HEAT: Heat = { seconds: MAX_SECONDS, calmMs: 45_000 };
// A slow machine may finish nothing between faults. Once the run is past its time, each pause
// between faults grows by this share of the overrun.
const CALM_GROWTH: number = 0.25;

// When to kill the launcher during its first start: `afterMs` after it prints a line that matches
// `printed`.
const EARLY_KILLS: { printed: RegExp; afterMs: number }[] = [
  { printed: /Starting/, afterMs: 500 },
  { printed: /Starting/, afterMs: 1500 },
  { printed: /Starting/, afterMs: 3000 },
  { printed: /Applied|ready/, afterMs: 0 },
];

/** `npm run test:faults`: plays while things break, then checks that nothing was lost. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  const { values } = parseArgs({
    args,
    options: {
      seconds: { type: "string", default: "60" },
      turns: { type: "string", default: "0" },
    },
  });
  const { data: seconds } = wholeNumber(10, MAX_SECONDS).safeParse(values.seconds);
  if (!seconds) throw new Error(`--seconds must be a whole number from 10 to ${MAX_SECONDS}.`);
  const { data: turns } = wholeNumber(0, 1_000_000).safeParse(values.turns);
  if (turns === undefined) throw new Error("--turns must be a whole number from 0 to 1000000.");
  await buildForTests();
  const postgres = await startPostgres();
  console.log("Two instances on Postgres…");
  let played = await testServer(postgres, { seconds, calmMs: CALM_MS });
  while (played < turns) {
    played += await testServer(postgres, LONG_HEAT);
    console.log(`${played} of ${turns} turns played and audited.`);
  }
  console.log("The embedded launcher…");
  await testEmbedded({ seconds: seconds / 2, calmMs: CALM_MS });
  console.log("A database that is down, or hangs…");
  await testOutages(postgres.url);
  await postgres.stop();
  console.log("Nothing was lost.");
}

/**
 * Plays a heat on a new database, killing instances and Postgres in turn, and shows that the
 * instances outlive a last crash. Gives the number of turns that were confirmed.
 */
async function testServer(postgres: Postgres, heat: Heat): Promise<number> {
  const { url: databaseUrl } = await scratchDatabase(postgres.url);
  const settings = { DATABASE_URL: databaseUrl, AUTH_SECRET: "the secret of this test run" };
  const instances = await Promise.all([startInstance(settings), startInstance(settings)]);
  const [one, other] = instances;
  /** Stops Postgres without warning, and brings it back. */
  async function crash(): Promise<void> {
    await postgres.crash();
    await setTimeout(CRASHED_FOR_MS);
    await postgres.restart();
  }
  const faults = [one.kill, crash, other.kill];
  const ledger = await playThrough(faults, instances, PLAYERS_ON_POSTGRES, heat);
  await crash();
  const survivor = ledger.bots.find(({ leaving }) => !leaving);
  assert.ok(survivor, "Every player has left.");
  for (const { url } of instances) await playGame([url], survivor, "ladder");
  await Promise.all(instances.map(({ stop }) => stop()));
  await audit(databaseUrl, ledger);
  assert.ok(!postgres.log().includes("deadlock"), "Postgres logged a deadlock.");
  return countTurns(ledger);
}

/** Kills the launcher at several points of its first start, then again and again during play. */
async function testEmbedded(heat: Heat): Promise<void> {
  const MARK_DATA_DIR = joinPath(scratchFolder(), "data");
  for (const { printed, afterMs } of EARLY_KILLS) {
    const launcher = runMark([], { MARK_DATA_DIR });
    await launcher.waitFor(printed);
    await setTimeout(afterMs);
    await launcher.stop("SIGKILL");
  }
  const instance = await startInstance({ MARK_DATA_DIR });
  const ledger = await playThrough([instance.kill], [instance], PLAYERS_ON_EMBEDDED, heat);
  await instance.stop();
  const database = await startEmbedded(MARK_DATA_DIR);
  await audit(database.url, ledger);
  await database.close();
}

/** Has players play while the faults strike, and gives all that the players were told. */
async function playThrough(
  faults: Fault[],
  instances: Instance[],
  players: number,
  heat: Heat,
): Promise<Ledger> {
  const urls = instances.map(({ url }) => url);
  const ledger = await gatherPlayers(urls, players);
  const stop = new AbortController();
  setMaxListeners(players, stop.signal);
  const playing = Promise.all([
    keepHoldingContests(urls, ledger.room, stop.signal),
    keepChangingTeachers(urls, ledger.room, ledger.colleague, stop.signal),
    ...range(0, ENROLLERS - 1).map((first) => keepEnrolling(urls, ledger, stop.signal, first)),
    ...ledger.bots.map((bot, seat) => keepPlaying(urls, bot, ledger, stop.signal, seat)),
    keepLeading(urls, ledger.lesson, stop.signal),
    ...ledger.pairs.map((pair) => keepDuelling(urls, pair, stop.signal)),
  ]);
  const striking = strike(faults, ledger, heat).finally(() => stop.abort());
  const [struck] = await Promise.all([striking, playing]);
  // A request whose connection was cut may still be running.
  await setTimeout(SETTLE_MS);
  await checkProjector(urls, ledger.lesson);
  console.log(
    `  ${players} players at a time, for ${countTurns(ledger)} turns, through ${struck} kills and crashes.`,
  );
  return ledger;
}

/**
 * Creates an admin, a class with a contest open, a colleague, the tournament's class, the players,
 * and some duels.
 */
async function gatherPlayers(urls: string[], players: number): Promise<Ledger> {
  const url = itemAt(urls, 0);
  const adminCookie = await joinAsAdmin(url, MARK_ADMIN_KEY);
  const room = await openRoom(url);
  await sendForm(room.teacher, room.path, "startContest", { classId: room.classId });
  await reopenAfterFirstList(room);
  const name = freshName();
  const { cookie } = await newAccount(url, name);
  const colleague = { name, cookie, teaches: false, changes: 0 };
  const ledger: Ledger = {
    bots: [],
    pairs: [],
    rawErrors: [],
    adminCookie,
    room,
    pupils: [],
    colleague,
    lesson: await prepareLesson(url),
  };
  await Promise.all(range(1, players).map(() => join(urls, ledger)));
  while (ledger.pairs.length < players / PLAYERS_PER_DUEL) ledger.pairs.push(await pairUp(urls));
  return ledger;
}

/**
 * Causes the faults in turn, and counts them. It goes on past the time given until each has struck
 * at least once, and there has been enough play to audit.
 */
async function strike(faults: Fault[], ledger: Ledger, { seconds, calmMs }: Heat): Promise<number> {
  let struck = 0;
  const end = Date.now() + 1000 * seconds;
  while (struck < faults.length || Date.now() < end || tooFew(ledger).length > 0) {
    assert.ok(Date.now() < end + MAX_OVERTIME_MS, `Too few ${tooFew(ledger).join(" and ")}.`);
    const overtimeMs = Math.max(0, Date.now() - end);
    await setTimeout(between(calmMs, calmMs + CALM_SPREAD_MS, random) + overtimeMs * CALM_GROWTH);
    const fault = itemAt(faults, struck % faults.length);
    await fault();
    struck++;
  }
  return struck;
}

/** Starts a launcher on a port of its own. */
async function startInstance(settings: Record<string, string>): Promise<Instance> {
  const env = { ...settings, MARK_ADMIN_KEY, PORT: String(await freePort()) };
  let app = await startApp(env);
  return {
    url: app.url,
    stop: () => app.stop(),
    kill: async () => {
      await app.stop("SIGKILL");
      app = await startApp(env);
    },
  };
}
