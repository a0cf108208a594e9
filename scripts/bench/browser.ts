import { chromium, type Page } from "@playwright/test";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../cli/setup/project.mjs";
import { itemAt, sumOf } from "../../lib/lists";
import { TEST_BUILD } from "../harness/app";
import { settled } from "../harness/browser-play";
import { launchOptions } from "../harness/chromium";
import { median, report, spread } from "./figures";
import { browseAs, deal, LONG_START, SAFE_TURNS, type Site } from "./site";

// The slow phone: its network's delay, and how many times slower its processor is.
const LATENCY_MS: number = 300;
const CPU_SLOWDOWN: number = 4;

// The targets.
const MAX_OWN_SCRIPTS_KB: number = 30;
const MAX_PAINT_MS: number = 100;
const REPLY_LIMIT_BYTES: number = 1024;
const MAX_LINK_BEYOND_LATENCY_MS: number = 200;

// Playwright's own checks run on the page's slowed thread. The benchmark waits this long before and
// after what it times, so that none of them is counted.
const QUIET_MS: number = 800;

const LINK_ROUNDS: number = 5;
const HEADER_LINKS: Record<string, string> = {
  Leaderboard: "/leaderboard",
  "Daily set": "/daily",
  Ladder: "/ladder",
};

// Runs in the page. Event Timing gives the time from a key to the frame that shows it.
const WATCH_MOVES: string = `
  window.seen = { paints: [], shift: 0 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.value;
  }).observe({ type: "layout-shift" });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName("keydown")) seen.paints.push(entry.duration);
  }).observe({ type: "event", durationThreshold: 16 });`;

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

/** Measures in Chromium, as on a slow phone: the board's scripts, its moves, and the links. */
export async function benchBrowser(site: Site): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const games = await deal(site, [2], LONG_START);
  const { caller, game } = itemAt(games, 0);
  const page = await browseAs(browser, caller);
  await page.goto(`${caller.url}/play/${game.id}`, { waitUntil: "networkidle" });
  await settled(page);
  await reportScripts(page);
  await slowDown(page);
  await reportMoves(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.addInitScript(WATCH_PAGES);
  await reportLinks(page);
  await browser.close();
}

/** Weighs the scripts that the page loaded against those that Next loads on any page. */
async function reportScripts(page: Page): Promise<void> {
  const loaded = await page.evaluate<string[]>(
    `performance.getEntriesByType("resource").map(({ name }) => name)`,
  );
  const scripts = loaded.filter((url) => url.endsWith(".js")).map(buildFileOf);
  const manifest: { rootMainFiles: string[] } = JSON.parse(
    readFileSync(join(ROOT, TEST_BUILD, "build-manifest.json"), "utf8"),
  );
  const all = gzippedKb(scripts);
  const own = all - gzippedKb(manifest.rootMainFiles);
  report(
    "Gzipped JavaScript on the board",
    `${all.toFixed(1)} KB, ${own.toFixed(1)} KB above the framework's`,
    own <= MAX_OWN_SCRIPTS_KB,
  );
}

/** Gives a page a slow network and a slow processor. */
async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

/** Plays a whole game, and reports its paints, its layout shifts and the size of its replies. */
async function reportMoves(page: Page): Promise<void> {
  await page.evaluate(WATCH_MOVES);
  for (let turn = 0; turn < SAFE_TURNS; turn++) await subtractQuietly(page);
  const shift = await page.evaluate<number>("seen.shift");
  let over = false;
  while (!over) over = await subtractQuietly(page);
  const paints = await page.evaluate<number[]>("seen.paints");
  const replies = await page.evaluate<number[]>(
    `performance.getEntriesByType("resource")
      .filter((entry) => entry.initiatorType === "fetch")
      .map((entry) => entry.decodedBodySize)`,
  );
  report("Own move painted, ms", spread(paints), Math.max(...paints) <= MAX_PAINT_MS);
  report("Layout shift in mid-game", String(shift), shift === 0);
  report("Reply to a turn, bytes", spread(replies), Math.max(...replies) < REPLY_LIMIT_BYTES);
}

/** Subtracts 1, and says whether the game is over. */
async function subtractQuietly(page: Page): Promise<boolean> {
  await page.waitForTimeout(QUIET_MS);
  await page.keyboard.press("-");
  await page.waitForTimeout(QUIET_MS);
  return settled(page);
}

/** Times the header's links, and loading the same pages whole, both with their scripts cached. */
async function reportLinks(page: Page): Promise<void> {
  const beyondLatency: number[] = [];
  const loads: number[] = [];
  for (let round = 0; round <= LINK_ROUNDS; round++) {
    for (const [label, path] of Object.entries(HEADER_LINKS)) {
      const load = await timeLoad(page, path);
      const link = await timeLink(page, label);
      if (round === 0) continue; // This round only fills the cache.
      loads.push(load);
      beyondLatency.push(link - LATENCY_MS);
    }
  }
  report(
    "A link's time beyond the network's delay, ms",
    spread(beyondLatency),
    median(beyondLatency) <= MAX_LINK_BEYOND_LATENCY_MS,
  );
  report("A whole page load, ms", spread(loads));
}

/** Loads a page whole, and gives the time until it was usable. */
async function timeLoad(page: Page, path: string): Promise<number> {
  await page.goto(new URL(path, page.url()).href);
  return page.evaluate<number>("usable");
}

/** Follows one of the header's links from /learn, and gives the time until its page was shown. */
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

/** Gives the file in the build that a script's address leads to. */
function buildFileOf(url: string): string {
  return decodeURIComponent(itemAt(url.split("/_next/"), 1));
}

/** Adds up the gzipped sizes of some of the build's files. */
function gzippedKb(files: string[]): number {
  const contents = files.map((file) => readFileSync(join(ROOT, TEST_BUILD, file)));
  const sizes = contents.map((content) => gzipSync(content).length);
  return sumOf(sizes) / 1000;
}
