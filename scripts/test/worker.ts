import type { Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildIfStale } from "../../cli/build";
import { ROOT } from "../../cli/setup/project.mjs";
import type { Environment } from "../../lib/server/settings";
import { startApp, type App } from "../harness/app";
import { moves, openLongGame, press, pressMove } from "../harness/browser-play";
import { launchBrowser } from "../harness/chromium";
import { expect, PATIENCE } from "../harness/expect";
import { exitOnSignal, freePort, scratchFolder } from "../harness/processes";
import { practiseOffline, readCaches, workerIsReady } from "../harness/worker";

// Two real builds, each with an id of its own.
const OLD_BUILD: string = ".next";
const NEW_BUILD: string = ".next-test";

/**
 * `npm run test:worker`: deploys one build over another under open tabs, which must reload, and
 * then turns the service worker off.
 */
export async function main(): Promise<void> {
  exitOnSignal();
  for (const folder of [OLD_BUILD, NEW_BUILD]) {
    process.env.MARK_BUILD_DIR = folder;
    await buildIfStale();
  }
  const PORT = String(await freePort());
  const folder = scratchFolder();

  /** Serves a build, always at the same address and with the same data. */
  function deploy(build: string, settings?: Environment): Promise<App> {
    return startApp({ PORT, MARK_BUILD_DIR: build, ...settings }, folder);
  }

  const browser = await launchBrowser();
  let app = await deploy(OLD_BUILD);
  const context = await browser.newContext({ baseURL: app.url });
  const playing = await context.newPage();
  await openLongGame(playing);
  await workerIsReady(playing);
  await expectShellOf(playing, OLD_BUILD);
  await playing.evaluate("window.neverReloaded = true");
  const waiting = await browser.newPage({ baseURL: app.url });
  await waiting.goto("/duel");
  await press(waiting, "Create link");
  await waiting.waitForURL(/duel\/./);
  await waiting.evaluate("window.neverReloaded = true");

  await app.stop();
  app = await deploy(NEW_BUILD);
  const visit = await context.newPage();
  await visit.goto("/");
  await expectShellOf(visit, NEW_BUILD);
  expect(await playing.evaluate("window.neverReloaded")).toBe(true);
  await pressMove(playing, "-");
  await expect(moves(playing)).toHaveCount(2);
  // One tab has called an action, and the other has listened.
  for (const tab of [playing, waiting]) await tab.waitForFunction("!window.neverReloaded");
  await app.stop();
  await practiseOffline(visit);

  app = await deploy(NEW_BUILD, { MARK_NO_WORKER: "true" });
  await visit.goto("/");
  await expectNoWorker(visit);
  await browser.close();
  await app.stop();
  console.log("The worker was replaced, and then withdrawn.");
}

/**
 * Waits until the service worker has cached one build's offline page and all of that page's
 * scripts, and nothing from another build.
 */
async function expectShellOf(page: Page, build: string): Promise<void> {
  const id = readFileSync(join(ROOT, build, "BUILD_ID"), "utf8");
  await expect(async () => {
    const cached = await readCaches(page);
    const shells = cached.filter(({ url }) => url.includes("/offline?"));
    expect(shells.map(({ text }) => text.includes(id))).toEqual([true]);
    const kept = cached
      .map(({ url }) => url.split("/_next/")[1])
      .filter((file) => file !== undefined);
    const named = shells[0]?.text.match(/static\/(chunks|css)\/[\w/-]+\.(js|css)/g) ?? [];
    // The polyfills are only for browsers too old to have a worker.
    expect(kept).toEqual(
      expect.arrayContaining(named.filter((file) => !file.includes("polyfills"))),
    );
    expect(kept.filter((file) => file.includes("/classes/"))).toEqual([]);
    for (const file of kept) readFileSync(join(ROOT, build, file));
  }).toPass(PATIENCE);
}

/** Waits until the site has neither a worker nor a cache. */
async function expectNoWorker(page: Page): Promise<void> {
  await expect(async () => {
    expect(await page.evaluate("navigator.serviceWorker.getRegistrations()")).toEqual([]);
    expect(await readCaches(page)).toEqual([]);
  }).toPass(PATIENCE);
}
