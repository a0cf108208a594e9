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
import { benchClass } from "./class";
import { benchDistance } from "./distance";
import { benchDuel } from "./duel";
import { benchRequests } from "./requests";
import { benchBulk, benchScale, benchUnlisted } from "./scale";
import { ensureDatabase, openSite, type Site } from "./site";
import { benchClassroom, benchGames, benchMemory, benchTurns } from "./throughput";

/** One part of the benchmark, given a Postgres server. */
type Part = (serverUrl: string) => Promise<void>;

const PARTS: Record<string, Part> = {
  turns: onSite(1000, benchTurns),
  games: onSite(1000, benchGames),
  browser: onSite(1000, benchBrowser),
  duel: onSite(1000, benchDuel),
  distance: onSite(1000, benchDistance),
  classroom: benchClassroom,
  class: benchClass,
  requests: onSite(1000, benchRequests),
  unlisted: (url) =>
    onSite(100_000, (all) => onSite(100_000, (few) => benchUnlisted(all, few))(url))(url),
  memory: onSite(1000, benchMemory),
};

const LARGE_PARTS: Record<string, Part> = { scale: compareWithLarge, bulk: benchBulk };

/** `npm run bench`. `--large` adds the parts that need big databases; `--only a,b` picks parts. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  const { values } = parseArgs({
    args,
    options: { large: { type: "boolean" }, only: { type: "string" } },
  });
  const all = { ...PARTS, ...LARGE_PARTS };
  const names = values.only?.split(",") ?? Object.keys(values.large ? all : PARTS);
  if (!names.every((name) => name in all)) {
    throw new Error(`--only takes some of: ${Object.keys(all).join()}`);
  }
  await buildForTests();
  const folder = join(ROOT, ".bench");
  mkdirSync(folder, { recursive: true });
  const postgres = await startPostgres(folder, [
    "shared_preload_libraries=pg_stat_statements",
    "max_wal_size=4GB",
  ]);
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}. Figures are median (lowest to highest round).`,
  );
  for (const name of names) await all[name]!(postgres.url);
  await postgres.stop();
}

/** Makes a part that runs on a fresh server and a fresh database of so many players. */
function onSite(players: number, measure: (site: Site) => Promise<void>): Part {
  return async (serverUrl) => {
    const database = await scratchDatabase(serverUrl);
    const site = await openSite(database.url, players);
    await measure(site);
    await site.app.stop();
    await database.close();
  };
}

/** Compares the small site with one of a million players, whose database is kept between runs. */
async function compareWithLarge(serverUrl: string): Promise<void> {
  const large = await openSite(await ensureDatabase(serverUrl, "large"), 1_000_000);
  await onSite(1000, (small) => benchScale(small, large))(serverUrl);
  await large.app.stop();
}
