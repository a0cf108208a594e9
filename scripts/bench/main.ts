import { mkdirSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../../cli/setup/project.mjs";
import { buildForTests } from "../harness/app";
import { startPostgres } from "../harness/postgres";
import { exitOnSignal } from "../harness/processes";
import { scratchDatabase } from "../harness/scratch-database";
import { benchBrowser } from "./browser";
import { benchBulk } from "./bulk";
import { benchClass } from "./class";
import { benchDistance } from "./distance";
import { benchDuel } from "./duel";
import { benchFlush } from "./flush";
import { benchHeaviest } from "./heaviest";
import { benchEmbeddedHistory, benchHistory } from "./history";
import { benchLinks } from "./links";
import { benchRequests } from "./requests";
import { benchScale } from "./scale";
import { ensureDatabase, openSite, type Site } from "./site";
import { benchTerm } from "./term";
import { benchClassroom, benchGames, benchMemory, benchTurns } from "./throughput";
import { benchTiles } from "./tiles";
import { benchTournament } from "./tournament";
import { benchWaiting } from "./waiting";

/** One part of the benchmark, given a Postgres server. */
type Part = (serverUrl: string) => Promise<void>;

/** Measures something on a site, and reports it. */
type Measure = (site: Site) => Promise<void>;

// How many players each size of site has.
const SMALL: number = 1000;
const LARGE: number = 1_000_000;

const PARTS: Record<string, Part> = {
  turns: onSmallSite(benchTurns),
  games: onSmallSite(benchGames),
  browser: onSmallSite(benchBrowser),
  links: onSmallSite(benchLinks),
  duel: onSmallSite(benchDuel),
  distance: onSmallSite(benchDistance),
  classroom: benchClassroom,
  flush: benchFlush,
  class: benchClass,
  tournament: benchTournament,
  waiting: onSmallSite(benchWaiting),
  term: onSmallSite(benchTerm),
  year: onSmallSite((site) => benchHistory(site, "usual")),
  "embedded-year": benchEmbeddedHistory,
  tiles: benchTiles,
  heaviest: onSmallSite(benchHeaviest),
  requests: onSmallSite(benchRequests),
};

const LARGE_PARTS: Record<string, Part> = {
  memory: onSmallSite(benchMemory),
  scale: compareWithLarge,
  bulk: benchBulk,
  tenfold: onSmallSite((site) => benchHistory(site, "tenfold")),
  limits: onSmallSite((site) => benchHistory(site, "limits")),
};

/** `npm run bench`. `--large` adds the long parts; `--only a,b` picks parts. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  const { values } = parseArgs({
    args,
    options: { large: { type: "boolean" }, only: { type: "string" } },
  });
  const parts = chooseParts(values.only, values.large);
  await buildForTests();
  const folder = join(ROOT, ".bench");
  mkdirSync(folder, { recursive: true });
  const postgres = await startPostgres(folder, [
    "shared_preload_libraries=pg_stat_statements",
    "max_wal_size=4GB",
  ]);
  const machine = `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`;
  console.log(`${machine}. Figures are median (lowest to highest round).`);
  for (const part of parts) await part(postgres.url);
  await postgres.stop();
}

/** Gives the parts that `--only` and `--large` ask for. */
function chooseParts(only?: string, large?: boolean): Part[] {
  const all = { ...PARTS, ...LARGE_PARTS };
  if (only === undefined) return Object.values(large ? all : PARTS);
  return only.split(",").map((name) => {
    const part = all[name];
    if (!part) throw new Error(`--only takes some of: ${Object.keys(all).join()}`);
    return part;
  });
}

/** Makes a part that runs on a small site of its own. */
function onSmallSite(measure: Measure): Part {
  return (serverUrl) => withSite(serverUrl, SMALL, measure);
}

/** Runs a measure on a fresh app, whose fresh database has the given number of players. */
async function withSite(serverUrl: string, players: number, measure: Measure): Promise<void> {
  const database = await scratchDatabase(serverUrl);
  const site = await openSite(database.url, players);
  await measure(site);
  await site.app.stop();
  await database.close();
}

/** Compares the small site with one of a million players, whose database is kept between runs. */
async function compareWithLarge(serverUrl: string): Promise<void> {
  const databaseUrl = await ensureDatabase(serverUrl, "large");
  const large = await openSite(databaseUrl, LARGE);
  await withSite(serverUrl, SMALL, (small) => benchScale(small, large));
  await large.app.stop();
}
