import assert from "node:assert/strict";
import { join as joinPath } from "node:path";
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { startEmbedded } from "../../cli/embedded";
import { casualRandom as random } from "../../lib/game/random";
import { range } from "../../lib/range";
import { wholeNumber } from "../../lib/server/settings";
import { buildForTests, runMark, startApp } from "../harness/app";
import { openRoom } from "../harness/classroom";
import { sendForm } from "../harness/client";
import { startPostgres, type Postgres } from "../harness/postgres";
import { exitOnSignal, freePort, scratchFolder } from "../harness/processes";
import { audit } from "./audit";
import { join, joinAsAdmin, keepPlaying, playGame, type Ledger } from "./bot";
import { keepDuelling, pairUp } from "./duels";
import { tooFew } from "./evidence";
import { testOutages } from "./outage";
import { keepTeaching } from "./sprints";

/** A launcher that comes back on the same port when killed. */
type Instance = { url: string; kill: () => Promise<void>; stop: () => Promise<unknown> };

const MARK_ADMIN_KEY: string = "the admin key of this test run";
const MAX_OVERTIME_MS: number = 120_000;

/** `npm run test:faults`: plays while things break, then checks that nothing was lost. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  const { values } = parseArgs({ args, options: { seconds: { type: "string", default: "60" } } });
  const { data: seconds } = wholeNumber(10, 3600).safeParse(values.seconds);
  if (!seconds) throw new Error("--seconds must be a whole number from 10 to 3600.");
  await buildForTests();
  const postgres = await startPostgres();
  console.log("Two instances on Postgres…");
  await testServer(postgres, seconds);
  console.log("The embedded launcher…");
  await testEmbedded(seconds / 2);
  console.log("A database that is down, or hangs…");
  await testOutages(postgres.url);
  await postgres.stop();
  console.log("Nothing was lost.");
}

/** Kills instances and Postgres in turn, then shows that the instances outlive a last crash. */
async function testServer(postgres: Postgres, seconds: number): Promise<void> {
  const settings = { DATABASE_URL: postgres.url, AUTH_SECRET: "the secret of this test run" };
  const instances = await Promise.all([startInstance(settings), startInstance(settings)]);
  const [one, other] = instances;
  /** Stops Postgres without warning, and brings it back. */
  async function crash(): Promise<void> {
    await postgres.crash();
    await setTimeout(500);
    await postgres.restart();
  }
  const ledger = await playThrough([one.kill, crash, other.kill], instances, 50, seconds);
  await crash();
  for (const { url } of instances) {
    await playGame(
      [url],
      ledger.bots.find(({ leaving }) => !leaving)!,
      "ladder",
    );
  }
  await Promise.all(instances.map(({ stop }) => stop()));
  await audit(postgres.url, ledger);
  assert.ok(!postgres.log().includes("deadlock"), "Postgres logged a deadlock.");
}

/** Kills the launcher at several points of its first start, then again and again during play. */
async function testEmbedded(seconds: number): Promise<void> {
  const MARK_DATA_DIR = joinPath(scratchFolder(), "data");
  for (const [moment, wait] of [
    [/Starting/, 500],
    [/Starting/, 1500],
    [/Starting/, 3000],
    [/Applied|ready/, 0],
  ] as const) {
    const launcher = runMark([], { MARK_DATA_DIR });
    await launcher.waitFor(moment);
    await setTimeout(wait);
    await launcher.stop("SIGKILL");
  }
  const instance = await startInstance({ MARK_DATA_DIR });
  const ledger = await playThrough([instance.kill], [instance], 15, seconds);
  await instance.stop();
  const database = await startEmbedded(MARK_DATA_DIR);
  await audit(database.url, ledger);
  await database.close();
}

/** Has players play while the faults strike in turn: each at least once, until there is enough to audit. */
async function playThrough(
  faults: (() => Promise<void>)[],
  instances: Instance[],
  players: number,
  seconds: number,
): Promise<Ledger> {
  const urls = instances.map(({ url }) => url);
  const [adminCookie, room] = [
    await joinAsAdmin(urls[0]!, MARK_ADMIN_KEY),
    await openRoom(urls[0]!),
  ];
  await sendForm(room.teacher, room.path, "startContest", { classId: room.classId });
  const ledger: Ledger = { bots: [], pairs: [], rawErrors: [], adminCookie, room };
  const bots = await Promise.all(range(1, players).map(() => join(urls, ledger)));
  for (let n = 0; n < players / 10; n++) ledger.pairs.push(await pairUp(urls));
  const stop = new AbortController();
  const playing = Promise.all([
    keepTeaching(urls, room, stop.signal),
    ...bots.map((bot, n) => keepPlaying(urls, bot, ledger, stop.signal, n)),
    ...ledger.pairs.map((pair) => keepDuelling(pair, stop.signal)),
  ]);
  const end = Date.now() + 1000 * seconds;
  let struck = 0;
  while (struck < faults.length || Date.now() < end || tooFew(ledger).length > 0) {
    assert.ok(Date.now() < end + MAX_OVERTIME_MS, `Too few ${tooFew(ledger).join(" and ")}.`);
    await setTimeout(4000 + random(3000));
    await faults[struck++ % faults.length]!();
  }
  stop.abort();
  await playing;
  console.log(`  ${players} players at a time, through ${struck} kills and crashes.`);
  return ledger;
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
