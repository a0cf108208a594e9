import type { Browser, Page } from "@playwright/test";
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../../cli/setup/project.mjs";
import { LANGUAGES } from "../../lib/languages";
import { buildForTests, checkNoFaults, startApp } from "../harness/app";
import { launchBrowser } from "../harness/chromium";
import { findMisfits } from "../harness/misfits";
import { exitOnSignal } from "../harness/processes";
import { prepareVisits, type Visit } from "./visits";

/** A screen's size, and the size of its text in percent. */
type Screen = { width: number; height: number; text: number };

const PHONES: Screen[] = [
  { width: 320, height: 568, text: 100 },
  { width: 390, height: 740, text: 125 },
];
const WALLS: Screen[] = [
  { width: 1024, height: 768, text: 100 },
  { width: 1280, height: 720, text: 100 },
];

/** `npm run test:fit`: on every page in every language, no text overlaps, is cut off or is broken. */
export async function main(args: string[]): Promise<void> {
  exitOnSignal();
  const { values } = parseArgs({
    args,
    options: { languages: { type: "string" }, shots: { type: "string" } },
  });
  await buildForTests();
  const app = await startApp();
  const browser = await launchBrowser();
  const visits = await prepareVisits(app.url);
  checkEveryPageIsVisited(visits);
  const misfits: string[] = [];
  for (const language of values.languages?.split(",") ?? LANGUAGES) {
    misfits.push(...(await checkLanguage(browser, visits, language, values.shots)));
  }
  await browser.close();
  await app.stop();
  checkNoFaults(app);
  if (misfits.length > 0) throw new Error(`Text doesn't fit:\n${misfits.join("\n")}`);
  console.log(`The text fits in ${visits.length} views.`);
}

/** Fails if a page of the app has no visit. */
function checkEveryPageIsVisited(visits: Visit[]): void {
  const files = readdirSync(join(ROOT, "app"), { recursive: true, encoding: "utf8" });
  const paths = visits.map(({ path }) => path.replace(/\?.*|\/$/g, ""));
  const missed = files
    .filter((file) => basename(file) === "page.tsx")
    .filter((file) => !paths.some((path) => patternOf(file).test(path)));
  assert.deepEqual(missed, [], "Add these pages to scripts/fit/visits.ts.");
}

/** Turns a page's file name into a pattern for its addresses. */
function patternOf(file: string): RegExp {
  const route = `/${file}`.replace(/\/\(\w+\)|\/page\.tsx$/g, "");
  return new RegExp(`^${route.replace(/\[[^/]+\]/g, "[^/]+")}$`);
}

/** Makes every visit in one language, and lists what doesn't fit. */
async function checkLanguage(
  browser: Browser,
  visits: Visit[],
  locale: string,
  shots?: string,
): Promise<string[]> {
  const page = await browser.newPage({ locale, reducedMotion: "reduce", serviceWorkers: "block" });
  const misfits: string[] = [];
  for (const [index, visit] of visits.entries()) {
    await open(page, visit);
    for (const screen of visit.isWall ? WALLS : PHONES) {
      await showOn(page, screen);
      const found = await findMisfits(page);
      const place = `${locale}, ${screen.width} px, ${index} ${visit.path}`;
      misfits.push(...found.map((misfit) => `${place}: ${misfit}`));
      const file = `${locale}-${index}-${screen.width}.png`;
      if (shots) await page.screenshot({ path: join(shots, file), fullPage: true });
    }
  }
  await page.close();
  return misfits;
}

/** Loads a page as its visitor, and unfolds everything on it. */
async function open(page: Page, { visitor, path, prepare }: Visit): Promise<void> {
  const [name = "", value = ""] = visitor.cookie.split("=");
  await page.goto("about:blank");
  await page.context().clearCookies();
  if (name) await page.context().addCookies([{ name, value, url: visitor.url }]);
  await page.goto(visitor.url + path);
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await prepare?.(page);
  await page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))");
  await page.evaluate("document.fonts.ready");
}

/** Resizes a page and its text. */
async function showOn(page: Page, { text, ...size }: Screen): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(`document.documentElement.style.fontSize = "${text}%"`);
  await page.evaluate("new Promise(requestAnimationFrame)");
}
