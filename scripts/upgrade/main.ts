import type { Browser } from "@playwright/test";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { UPGRADE_BACKUP } from "../../cli/upgrade";
import { buildForTests } from "../harness/app";
import { launchBrowser } from "../harness/chromium";
import { startPostgres } from "../harness/postgres";
import { exitOnSignal, scratchFolder } from "../harness/processes";
import { scratchDatabase } from "../harness/scratch-database";
import {
  checkAddresses,
  checkCompany,
  checkOpenGame,
  checkRestored,
  leaveCompanyOpen,
  leaveGameOpen,
  type OpenGame,
} from "./forward";
import { createSite, type Site } from "./site";
import { checkOut, RELEASES, TODAY, type Release, type Version } from "./versions";

/** `npm run test:upgrade`: runs each release itself, and then today's code on what it stored. */
export async function main(): Promise<void> {
  exitOnSignal();
  await buildForTests();
  const postgres = await startPostgres();
  const browser = await launchBrowser();
  for (const release of RELEASES) {
    console.log(`From ${release.commit}, on its data folder…`);
    await upgrade(browser, release);
    console.log(`From ${release.commit}, on Postgres…`);
    await upgrade(browser, release, (await scratchDatabase(postgres.url)).url);
  }
  await browser.close();
  await postgres.stop();
  console.log("Every release opened whole.");
}

/**
 * Replaces a release with today's code, restores its backup elsewhere, and goes back as the
 * changelog says.
 */
async function upgrade(browser: Browser, release: Release, databaseUrl?: string): Promise<void> {
  const old = await checkOut(release);
  const site = await createSite(browser, databaseUrl);
  await site.serve(old);
  const game = await leaveGameOpen(site);
  const company = release.hasClasses && (await leaveCompanyOpen(site));
  const backup = join(scratchFolder(), "backup.jsonl");
  await site.command(old, "backup", backup);
  await site.serve(TODAY);
  await checkOpenGame(game);
  await checkAddresses(game);
  if (company) await checkCompany(site, company);
  await site.stop();
  if (!databaseUrl) await goBack(site, old, game);

  const copy = await createSite(browser);
  await copy.command(TODAY, "restore", backup);
  await copy.serve(TODAY);
  await checkRestored(copy, game);
  await copy.stop();
  for (const context of browser.contexts()) await context.close();
}

/** Has a release restore the backup that the launcher made before it upgraded the data folder. */
async function goBack(site: Site, release: Version, game: OpenGame): Promise<void> {
  rmSync(join(site.dataDir, "postgres"), { recursive: true });
  await site.command(release, "restore", join(site.dataDir, UPGRADE_BACKUP));
  await site.serve(release);
  await checkRestored(site, game);
  await site.stop();
}
