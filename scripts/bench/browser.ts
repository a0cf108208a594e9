import { chromium, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../cli/setup/project.mjs";
import { TEST_BUILD } from "../harness/app";
import { settled } from "../harness/browser-play";
import { launchOptions } from "../harness/chromium";
import { median, report, spread } from "./figures";
import { browseAs, deal, SAFE_TURNS, type Site } from "./site";

// Playwright's own checks run on the page's slowed thread, so none may overlap what is being timed.
const QUIET_MS: number = 800;

// Runs in the page. The browser's Event Timing gives the time from a key to the frame that shows it.
const WATCH: string = `
  window.seen = { paints: [], shift: 0 };
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (seen.shift += entry.value)))
    .observe({ type: "layout-shift" });
  new PerformanceObserver((list) => list.getEntriesByName("keydown").forEach((entry) => seen.paints.push(entry.duration)))
    .observe({ type: "event", durationThreshold: 16 });`;

// Runs in the page. A page is usable once hydration has ended, when Next adds its announcer.
const WATCH_PAGES: string = `
  const until = (ready) => new Promise((resolve) => requestAnimationFrame(function check() {
    ready() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check);
  }));
  const heading = () => document.querySelector("main h1") ?? {};
  window.usable = until(() => document.querySelector("next-route-announcer"));
  addEventListener("click", ({ timeStamp }) => {
    const old = heading();
    window.followed = new Promise((gone) => new MutationObserver(() => old.isConnected || gone()).observe(document.body, { childList: true, subtree: true }))
      .then(() => until(() => true)).then((now) => now - timeStamp);
  }, true);`;

/** Measures the board in Chromium at a phone's size: its scripts, its replies and its first paint. */
export async function benchBrowser(site: Site): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const { caller, game } = (await deal(site, [2], 100))[0]!;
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
  const scripts = loaded
    .filter((url) => url.endsWith(".js"))
    .map((url) => decodeURIComponent(url.split("/_next/")[1]!));
  const manifest: { rootMainFiles: string[] } = JSON.parse(
    readFileSync(join(ROOT, TEST_BUILD, "build-manifest.json"), "utf8"),
  );
  const [all, framework] = [gzippedKb(scripts), gzippedKb(manifest.rootMainFiles)];
  report(
    "Gzipped JavaScript on the board",
    `${all.toFixed(1)} KB, ${(all - framework).toFixed(1)} KB above the framework's`,
    all - framework <= 30,
  );
}

/** Gives a page a slow network and a slow processor. */
async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 300,
    downloadThroughput: -1,
    uploadThroughput: -1,
  });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Plays a whole game. */
async function reportMoves(page: Page): Promise<void> {
  await page.evaluate(WATCH);
  for (let turn = 0; turn < SAFE_TURNS; turn++) await subtractQuietly(page);
  const shift = await page.evaluate<number>("seen.shift");
  while (!(await subtractQuietly(page)));
  const paints = await page.evaluate<number[]>("seen.paints");
  const replies = await page.evaluate<number[]>(
    `performance.getEntriesByType("resource").filter((entry) => entry.initiatorType === "fetch").map((entry) => entry.decodedBodySize)`,
  );
  report("Own move painted, ms", spread(paints), Math.max(...paints) <= 100);
  report("Layout shift in mid-game", String(shift), shift === 0);
  report("Reply to a turn, bytes", spread(replies), Math.max(...replies) < 1024);
}

/** Subtracts 1, and says whether the game is over. */
async function subtractQuietly(page: Page): Promise<boolean> {
  await page.waitForTimeout(QUIET_MS);
  await page.keyboard.press("-");
  await page.waitForTimeout(QUIET_MS);
  return settled(page);
}

/** Times the header's links against loading the same pages whole, both with their scripts cached. */
async function reportLinks(page: Page): Promise<void> {
  const [links, loads]: [number[], number[]] = [[], []];
  const places = { Leaderboard: "/leaderboard", Daily: "/daily", Ladder: "/ladder" };
  for (let round = 0; round <= 5; round++) {
    for (const [label, path] of Object.entries(places)) {
      await page.goto(new URL(path, page.url()).href);
      const load = await page.evaluate<number>("usable");
      await page.goto(new URL("/learn", page.url()).href);
      await page.evaluate("usable");
      const { x, y } = (await page
        .getByRole("banner")
        .getByRole("link", { name: label })
        .boundingBox())!;
      await page.waitForTimeout(QUIET_MS);
      await page.mouse.click(x + 9, y + 9);
      await page.waitForTimeout(QUIET_MS);
      const link = await page.evaluate<number>("followed");
      if (round > 0) [links[links.length], loads[loads.length]] = [link, load];
    }
  }
  const ratios = links.map((link, index) => link / loads[index]!);
  report("A link and a whole page load, ms", `${spread(links)}, ${spread(loads)}`);
  report("A link against a whole page load", spread(ratios, 2), median(ratios) <= 0.6);
}

/** Adds up the gzipped sizes of some of the build's files. */
function gzippedKb(files: string[]): number {
  return (
    files.reduce(
      (sum, file) => sum + gzipSync(readFileSync(join(ROOT, TEST_BUILD, file))).length,
      0,
    ) / 1000
  );
}
