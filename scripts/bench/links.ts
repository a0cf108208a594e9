import { type Browser, type Page } from "@playwright/test";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../cli/setup/project.mjs";
import { workerFileOf } from "../../lib/offline.mjs";
import { TEST_BUILD } from "../harness/app";
import { launchBrowser } from "../harness/chromium";
import { withDelay } from "../harness/proxy";
import { readCaches, workerIsReady } from "../harness/worker";
import { median, report, spread } from "./figures";
import { browseAs, callerFor, type Site } from "./site";
import { buildFileOf, gzippedKb } from "./sizes";
import { CPU_SLOWDOWN, LATENCY_MS, QUIET_MS } from "./slow-phone";

/** A browser page, with the times taken to follow links and to load pages in full. */
type Phone = { name: string; page: Page; clicks: number[]; loads: number[] };

const MAX_LINK_BEYOND_LATENCY_MS: number = 150;
const LINK_ROUNDS: number = 4;
const HEADER_LINKS: Record<string, string> = {
  Leaderboard: "/leaderboard",
  "Daily set": "/daily",
  Ladder: "/ladder",
};

// Runs in the page. `usable` gives the time at which hydration ended, which is when Next adds its
// route announcer. `followed` gives the time from a click to the first frame of the next page.
const WATCH_PAGES: string = `
  const paintedWhen = (ready) => new Promise((resolve) => {
    requestAnimationFrame(function check() {
      if (ready()) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(check);
    });
  });
  const removalOf = (node) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!node?.isConnected) resolve();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  window.usable = paintedWhen(() => document.querySelector("next-route-announcer"));
  addEventListener("click", ({ timeStamp }) => {
    window.followed = removalOf(document.querySelector("main h1"))
      .then(() => paintedWhen(() => true))
      .then((paintedAt) => paintedAt - timeStamp);
  }, true);`;

/**
 * Times following the header's links, and loading the same pages in full, with and without the
 * service worker. A relay adds the network delay, since Chromium's throttling skips a worker's
 * requests.
 */
export async function benchLinks(site: Site): Promise<void> {
  const browser = await launchBrowser();
  const relay = await withDelay(site.app.url, LATENCY_MS);
  const without = await openPhone(browser, site, relay.url, "block");
  const served = await openPhone(browser, site, relay.url, "allow");
  await reportDownload(served.page);
  for (let round = 0; round <= LINK_ROUNDS; round++) {
    // The first round only fills the caches.
    for (const phone of [without, served]) {
      await timeRound(round > 0 ? phone : { ...phone, clicks: [], loads: [] });
    }
  }
  for (const { name, clicks, loads } of [without, served]) {
    const met = median(clicks) <= MAX_LINK_BEYOND_LATENCY_MS;
    report(`A link's time beyond the network's delay, ${name}, ms`, spread(clicks), met);
    report(`A whole page load, ${name}, ms`, spread(loads));
  }
  await browser.close();
  relay.close();
}

/** Opens the home page as a player with a slow processor. */
async function openPhone(
  browser: Browser,
  site: Site,
  url: string,
  workers: "allow" | "block",
): Promise<Phone> {
  const page = await browseAs(browser, { ...(await callerFor(site, 2)), url }, workers);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.addInitScript(WATCH_PAGES);
  await page.goto("/");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return {
    name: workers === "allow" ? "with the worker" : "without",
    page,
    clicks: [],
    loads: [],
  };
}

/**
 * Reports the size of the files that the service worker caches and the home page had not already
 * fetched.
 */
async function reportDownload(page: Page): Promise<void> {
  await workerIsReady(page);
  const loaded = await page.evaluate<string[]>(
    `performance.getEntriesByType("resource").map(({ name }) => name)`,
  );
  const added = (await readCaches(page)).filter(({ url }) => !loaded.includes(url));
  const files = added
    .filter(({ url }) => url.includes("/_next/"))
    .map(({ url }) => buildFileOf(url));
  const worker = workerFileOf(readFileSync(join(ROOT, TEST_BUILD, "BUILD_ID"), "utf8"));
  const shell = added.find(({ url }) => !url.includes("/_next/"));
  assert.ok(shell, "The worker keeps no page.");
  const kb = gzippedKb([worker, ...files]) + gzipSync(shell.text).length / 1000;
  // The two others are the worker's address and its script.
  report("The worker's download, gzipped", `${kb.toFixed(1)} KB in ${added.length + 2} requests`);
}

/** Times each page in the header by a full load, and by a click on its link. */
async function timeRound({ page, clicks, loads }: Phone): Promise<void> {
  for (const [label, path] of Object.entries(HEADER_LINKS)) {
    loads.push(await timeLoad(page, path));
    clicks.push((await timeLink(page, label)) - LATENCY_MS);
  }
}

/** Loads a page in full, and gives the time until it was hydrated. */
async function timeLoad(page: Page, path: string): Promise<number> {
  await page.goto(new URL(path, page.url()).href);
  return page.evaluate<number>("usable");
}

/** Follows one of the header's links from /learn, and gives the time from its release to its page. */
async function timeLink(page: Page, label: string): Promise<number> {
  await timeLoad(page, "/learn");
  await page.getByRole("button", { name: "Menu" }).click();
  // The mouse is aimed by position, because a locator's click runs checks in the page.
  const box = await page.getByRole("banner").getByRole("link", { name: label }).boundingBox();
  assert.ok(box, `The header doesn't show "${label}".`);
  await page.waitForTimeout(QUIET_MS);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(QUIET_MS);
  return page.evaluate<number>("followed");
}
