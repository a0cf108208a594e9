import assert from "node:assert/strict";
import { join } from "node:path";
import { dayOf } from "../../lib/calendar";
import { range } from "../../lib/range";
import { inTransaction } from "../../lib/server/database/bulk";
import { rebuildStandings } from "../../lib/server/standings/rebuild";
import { formatCursor, type Cursor } from "../../lib/standings/cursor";
import { leaderboardKey, LEADERBOARDS, type Leaderboard } from "../../lib/standings/leaderboards";
import { runMark } from "../harness/app";
import { getPage } from "../harness/client";
import { scratchFolder } from "../harness/processes";
import { query, scratchDatabase } from "../harness/scratch-database";
import { median, report, spread, timed } from "./figures";
import { fill } from "./fill";
import { adminOf, callerFor, deal, playTurn, type Site } from "./site";

/** Gets one kind of request ready on a site, and gives the function that makes the nth of them. */
type Probe = (site: Site) => Promise<(n: number) => Promise<unknown>>;

/** How long a command took, and the most memory it held. */
type Cost = { seconds: number; megabytes: number };

const ROUNDS: number = 5;
const PER_ROUND: number = 20;
const TOTAL: number = (ROUNDS + 1) * PER_ROUND;
const BUSIEST: number = 1;

const PROBES: Record<string, Probe> = {
  "A turn": (site) => turnProbe(site, range(101, 100 + TOTAL), 100),
  "A finishing turn": (site) => turnProbe(site, range(301, 300 + TOTAL), 1),
  "The home page": (site) => pageProbe(site, 50, "/", "Top players"),
  ...Object.fromEntries(
    LEADERBOARDS.map((tab): [string, Probe] => [
      `The ${tab} leaderboard, with a low player's rank`,
      (site) => leaderboardProbe(site, tab, false),
    ]),
  ),
  "A page near the classic leaderboard's end": (site) => leaderboardProbe(site, "classic", true),
  "The busiest player's /games": (site) => pageProbe(site, BUSIEST, "/games", "Older games"),
  "The busiest player's /progress": (site) => pageProbe(site, BUSIEST, "/progress", "Best sprint"),
  "The busiest player's finishing turn": (site) => turnProbe(site, Array(TOTAL).fill(BUSIEST), 1),
};

/** Compares every kind of request on a small site and a large one. */
export async function benchScale(small: Site, large: Site): Promise<void> {
  await compare(PROBES, "small and large", [small, large]);
  const [admin, waits] = [await adminOf(large), [] as number[]];
  while (waits.length < 10) {
    waits.push(
      await timed(async () =>
        assert.match((await getPage(admin, "/admin")).body, /games started on each/),
      ),
    );
  }
  report("/admin with its month of figures, large, ms", spread(waits), median(waits) <= 500);
}

/** Compares leaderboards where all are listed with ones where the best nine in ten players are not. */
export async function benchUnlisted(listed: Site, unlisted: Site): Promise<void> {
  await inTransaction({ url: unlisted.databaseUrl }, async (client) => {
    await client.query(`
      UPDATE "Player" SET guest = id % 2 = 0, hidden = id % 2 = 1 WHERE id IN (
        SELECT "playerId" FROM "Standing" WHERE board = 'classic' ORDER BY score DESC, "playerId"
        LIMIT (SELECT count(*) * 9 / 10 FROM "Player"))`);
    await rebuildStandings(client, () => {});
  });
  await query(unlisted.databaseUrl, "VACUUM ANALYZE");
  const probes: Record<string, Probe> = {
    "The classic leaderboard's first page": (site) => leaderboardProbe(site, "classic", false),
    "A page near its end": (site) => leaderboardProbe(site, "classic", true),
  };
  await compare(probes, "all listed and nine in ten unlisted", [listed, unlisted]);
}

/** Times single requests on two sites in alternating rounds, after one to warm up. */
async function compare(probes: Record<string, Probe>, label: string, sites: Site[]): Promise<void> {
  for (const [name, probe] of Object.entries(probes)) {
    const sides = await Promise.all(
      sites.map(async (site) => ({ request: await probe(site), rounds: [] as number[] })),
    );
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { request, rounds } of sides) {
        const waits: number[] = [];
        for (let n = 0; n < PER_ROUND; n++) {
          waits.push(await timed(() => request(round * PER_ROUND + n)));
        }
        if (round > 0) rounds.push(median(waits));
      }
    }
    const [one = 0, other = 0] = sides.map(({ rounds }) => median(rounds));
    const figures = sides.map(({ rounds }) => spread(rounds, 1)).join(", ");
    report(`${name}, ${label}, ms`, figures, other <= Math.max(1.5 * one, one + 5));
  }
}

/** Runs the three operator commands on 100,000 games and on 1,000,000. */
export async function benchBulk(serverUrl: string): Promise<void> {
  const [few, many] = [await runCommands(serverUrl, 33_334), await runCommands(serverUrl, 333_334)];
  ["backup", "restore", "rebuild-standings"].forEach((command, index) => {
    const [a, b] = [few[index]!, many[index]!];
    const figures = [a, b].map(
      ({ seconds, megabytes }) => `${seconds.toFixed(1)} s in ${megabytes.toFixed(0)} MB`,
    );
    report(
      `${command}, 100,000 and 1,000,000 games`,
      figures.join(", "),
      b.seconds <= 15 * a.seconds && b.megabytes <= 1.5 * a.megabytes,
    );
  });
}

/** Readies one turn in a new game for each of these players. */
async function turnProbe(site: Site, playerIds: number[], start: number): ReturnType<Probe> {
  const games = await deal(site, playerIds, start);
  return (n) => playTurn(games[n]!);
}

/** Readies a page, which must show some text. */
async function pageProbe(
  site: Site,
  playerId: number,
  path: string,
  expected: string,
): ReturnType<Probe> {
  const caller = await callerFor(site, playerId);
  return async () =>
    assert.ok(
      (await getPage(caller, path)).body.includes(expected),
      `${path} lacks "${expected}".`,
    );
}

/** Readies a leaderboard, as seen by a player 60 rows from its end. */
async function leaderboardProbe(site: Site, tab: Leaderboard, nearEnd: boolean): ReturnType<Probe> {
  const sql = `SELECT score, "playerId" FROM "Standing" WHERE board = $1 AND listed ORDER BY score, "playerId" DESC OFFSET 60 LIMIT 1`;
  const [low] = await query<Cursor>(site.databaseUrl, sql, [
    leaderboardKey(tab, dayOf(new Date())),
  ]);
  return pageProbe(
    site,
    low!.playerId,
    `/leaderboard?board=${tab}${nearEnd ? `&after=${formatCursor(low!)}` : ""}`,
    "(you)",
  );
}

/** Backs up a filled database, restores it into another, and rebuilds that. */
async function runCommands(serverUrl: string, players: number): Promise<Cost[]> {
  const [from, to] = [await scratchDatabase(serverUrl), await scratchDatabase(serverUrl)];
  await fill(from.url, players, dayOf(new Date()));
  const file = join(scratchFolder(), "backup.jsonl");
  const costs = [
    await costOf(from.url, "backup", file),
    await costOf(to.url, "restore", file),
    await costOf(to.url, "rebuild-standings"),
  ];
  await Promise.all([from.close(), to.close()]);
  return costs;
}

/** Runs a `mark-game` command, which is made to print its peak memory as it exits. */
async function costOf(DATABASE_URL: string, ...args: string[]): Promise<Cost> {
  const onExit = encodeURIComponent(
    `process.on("exit", () => console.log("peak " + process.resourceUsage().maxRSS))`,
  );
  const command = runMark(args, {
    DATABASE_URL,
    NODE_OPTIONS: `--import=data:text/javascript,${onExit}`,
  });
  const took = await timed(async () => assert.equal(await command.exited, 0, command.output()));
  return {
    seconds: took / 1000,
    megabytes: Number(/peak (\d+)\s*$/.exec(command.output())![1]) / 1024,
  };
}
