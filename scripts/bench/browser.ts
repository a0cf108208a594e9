import { type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../cli/setup/project.mjs";
import { itemAt } from "../../lib/lists";
import { TEST_BUILD } from "../harness/app";
import { settled } from "../harness/browser-play";
import { launchBrowser } from "../harness/chromium";
import { report, spread } from "./figures";
import { browseAs, deal, LONG_START, SAFE_TURNS, type Site } from "./site";
import { buildFileOf, gzippedKb } from "./sizes";
import { CPU_SLOWDOWN, LATENCY_MS, QUIET_MS } from "./slow-phone";

// The targets.
/** The size allowed for the board's scripts: 30 KB, plus 7 KB for next-intl and 2 KB for tiles. */
const MAX_OWN_SCRIPTS_KB: number = 39;
const MAX_PAINT_MS: number = 100;
const REPLY_LIMIT_BYTES: number = 1024;

// Runs in the page. Event Timing gives the time from a key to the frame that shows it.
const WATCH_MOVES: string = `
  window.seen = { paints: [], shift: 0 };
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.value;
  }).observe({ type: "layout-shift" });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntriesByName("keydown")) seen.paints.push(entry.duration);
  }).observe({ type: "event", durationThreshold: 16 });`;

/**
 * Measures the size of the board's scripts, and the speed of its moves on an emulated slow phone.
 */
export async function benchBrowser(site: Site): Promise<void> {
  const browser = await launchBrowser();
  const games = await deal(site, [2], LONG_START);
  const { caller, game } = itemAt(games, 0);
  const page = await browseAs(browser, caller);
  await page.goto(`${caller.url}/play/${game.id}`, { waitUntil: "networkidle" });
  await settled(page);
  await reportScripts(page);
  await slowDown(page);
  await reportMoves(page);
  await browser.close();
}

/** Reports the size of the page's scripts, beyond those that Next loads on every page. */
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
