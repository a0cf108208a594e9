import type { Browser, Page } from "@playwright/test";
import assert from "node:assert/strict";
import { between, casualRandom } from "../../lib/game/random";
import { range } from "../../lib/range";
import { launchBrowser } from "../harness/chromium";
import { getPage, idIn, sendForm, type Caller } from "../harness/client";
import { expect } from "../harness/expect";
import { report, spread } from "./figures";
import { browseAs, callerFor, statementsEach, type Site } from "./site";

const POLLS: number = 100;
const MOVES_EACH: number = 6;
const MAX_SIGHT_MS: number = 1500;

// A player thinks for a random time, so that their move falls anywhere between the other's polls.
const MIN_THOUGHT_MS: number = 1500;
const MAX_THOUGHT_MS: number = 2500;

// Runs in both pages, which share one clock. `nextSight` gives the time of the first frame after
// the status line next changes.
const WATCH: string = `
  addEventListener("keydown", () => { window.pressedAt = Date.now(); }, true);
  window.nextSight = () => new Promise((resolve) => {
    const observer = new MutationObserver(() => requestAnimationFrame(() => resolve(Date.now())));
    observer.observe(document.querySelector("[role=status]"), { childList: true, subtree: true });
  });`;

/** Measures what a poll costs when nothing has changed, and how soon a move is seen. */
export async function benchDuel(site: Site): Promise<void> {
  const host = await callerFor(site, 1);
  const friend = await callerFor(site, 2);
  const { redirect: path = "" } = await sendForm(host, "/duel", "invite", { offer: "classic" });
  await sendForm(friend, path, "accept", { token: idIn(path) });
  await reportPoll(site, host, `/api${path}?v=1`);
  const browser = await launchBrowser();
  const friendPage = await open(browser, friend, path);
  const hostPage = await open(browser, host, path);
  await reportSight(friendPage, hostPage);
  await browser.close();
}

/**
 * Counts the SQL statements of a poll that finds no change, and checks that its response has no
 * body.
 */
async function reportPoll(site: Site, caller: Caller, path: string): Promise<void> {
  const statements = await statementsEach(site, range(1, POLLS), () => getPage(caller, path));
  const { status } = await getPage(caller, path);
  assert.equal(status, 204);
  report("SQL statements in a poll", String(statements), statements <= 1);
}

/** Has the two players move in turn, and reports how soon each saw the other's moves. */
async function reportSight(first: Page, second: Page): Promise<void> {
  await first.getByRole("button", { name: "I go first" }).click();
  const delays: number[] = [];
  for (let round = 0; round < MOVES_EACH; round++) {
    delays.push(await timeMove(first, second));
    delays.push(await timeMove(second, first));
  }
  const met = Math.max(...delays) <= MAX_SIGHT_MS;
  report("From a move to the other's sight of it, ms", spread(delays), met);
}

/** Times a move from the key press on one page to the frame that shows it on the other. */
async function timeMove(mover: Page, other: Page): Promise<number> {
  await expect(mover.getByRole("button", { name: /^Divide by/ })).toBeEnabled();
  await mover.waitForTimeout(between(MIN_THOUGHT_MS, MAX_THOUGHT_MS, casualRandom));
  // Without `void`, Playwright would wait here for a move that has not been made yet.
  await other.evaluate("void (window.seenAt = nextSight())");
  await mover.keyboard.press("-");
  const seenAt = await other.evaluate<number>("seenAt");
  const pressedAt = await mover.evaluate<number>("pressedAt");
  return seenAt - pressedAt;
}

/** Opens a duel's board as one of its players. */
async function open(browser: Browser, caller: Caller, path: string): Promise<Page> {
  const page = await browseAs(browser, caller);
  await page.addInitScript(WATCH);
  await page.goto(path);
  return page;
}
