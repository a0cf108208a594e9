import type { Browser, Page } from "@playwright/test";
import { between, casualRandom } from "../../lib/game/random";
import { launchBrowser } from "../harness/chromium";
import { idIn, sendForm, type Caller } from "../harness/client";
import { expect } from "../harness/expect";
import { median, report, spread } from "./figures";
import { browseAs, callerFor, serve, type Site } from "./site";

const MOVES_EACH: number = 6;
const MAX_SIGHT_MS: number = 150;
const MAX_SIGHT_APART_MS: number = 500;

// A player thinks for a random time, so that their move falls anywhere between the server's reads.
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

/** Measures how soon a move is seen, with the players on one instance and then on two. */
export async function benchDuel(site: Site): Promise<void> {
  const second = { ...site, app: await serve(site.databaseUrl) };
  const browser = await launchBrowser();
  const together = await timeDuel(browser, await callerFor(site, 1), await callerFor(site, 2));
  const apart = await timeDuel(browser, await callerFor(site, 1), await callerFor(second, 2));
  const sight = "From a move to the other's sight of it";
  report(`${sight}, one process, ms`, spread(together), median(together) <= MAX_SIGHT_MS);
  report(`${sight}, two instances, ms`, spread(apart), median(apart) <= MAX_SIGHT_APART_MS);
  await browser.close();
  await second.app.stop();
}

/** Has two players move in turn in a new duel, and gives how soon each move was seen. */
async function timeDuel(browser: Browser, host: Caller, friend: Caller): Promise<number[]> {
  const { redirect: path = "" } = await sendForm(host, "/duel", "invite", { offer: "classic" });
  await sendForm(friend, path, "accept", { token: idIn(path) });
  const first = await open(browser, friend, path);
  const second = await open(browser, host, path);
  await first.getByRole("button", { name: "I go first" }).click();
  const delays: number[] = [];
  for (let round = 0; round < MOVES_EACH; round++) {
    delays.push(await timeMove(first, second));
    delays.push(await timeMove(second, first));
  }
  await Promise.all([first.close(), second.close()]);
  return delays;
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
