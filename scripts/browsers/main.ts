import { expect } from "@playwright/test";
import { buildForTests, startApp } from "../harness/app";
import { freshName, PASSWORD } from "../harness/browser-play";
import { openRoom } from "../harness/classroom";
import { exitOnSignal } from "../harness/processes";
import { startFirefox, startWebKit, type Driver } from "./drivers";

const PATIENCE = { timeout: 30_000 };
const DIVIDE: string = `//button[contains(., "Divide by") and @aria-disabled="false"]`;
const PLAY_AGAIN: string = `//button[.="Play again"]`;

/** `npm run test:browsers`: one journey in Firefox, and the same in Safari's engine. */
export async function main(): Promise<void> {
  exitOnSignal();
  await buildForTests();
  const app = await startApp();
  const { code } = await openRoom(app.url);
  for (const startBrowser of [startFirefox, startWebKit]) {
    const browser = await startBrowser();
    try {
      await playJourney(browser, app.url, code);
      console.log(`Passed: ${await browser.evaluate("navigator.userAgent")}`);
    } finally {
      await browser.close();
    }
  }
  await app.stop();
}

/** Plays as a guest, creates an account, sees the leaderboard and joins a class. */
async function playJourney(browser: Driver, url: string, code: string): Promise<void> {
  const name = freshName();
  await browser.open(url);
  await click(browser, `//button[.="Play"]`);
  await finishGame(browser);
  await click(browser, `//header//button[.="Menu"]`);
  await click(browser, `//header//a[.="Create account"]`);
  await fill(browser, "Name", name);
  await fill(browser, "Password", PASSWORD);
  await click(browser, `//button[.="Create account"]`);
  await waitFor(browser, `//header//a[contains(., "${name}")]`);
  await click(browser, `//header//a[.="Leaderboard"]`);
  await waitFor(browser, `//tr[contains(., "${name} (you)")]`);
  await browser.open(`${url}/join`);
  await fill(browser, "Class code", code.toLowerCase());
  await click(browser, `//button[.="Join"]`);
  await waitFor(browser, `//section[h2="Class leaderboard"]//tr[contains(., "${name} (you)")]`);
}

/** Divides until the game is over. */
async function finishGame(browser: Driver): Promise<void> {
  for (let turn = 0; ; turn++) {
    // Each turn adds two moves to the log: the player's and the computer's.
    const nextTurn = `//*[@role="log"][count(.//li) = ${2 * turn}]/..${DIVIDE}`;
    await waitFor(browser, `${PLAY_AGAIN} | ${nextTurn}`);
    if (await isReady(browser, PLAY_AGAIN)) return;
    await click(browser, DIVIDE);
  }
}

/** Clicks something, once it is ready. */
async function click(browser: Driver, xpath: string): Promise<void> {
  await waitFor(browser, xpath);
  await browser.click(xpath);
}

/** Types into the field that has a label. */
async function fill(browser: Driver, label: string, text: string): Promise<void> {
  const xpath = `//input[@id=//label[.="${label}"]/@for]`;
  await waitFor(browser, xpath);
  await browser.type(xpath, text);
}

/** Waits until something is ready. */
function waitFor(browser: Driver, xpath: string): Promise<void> {
  return expect.poll(() => isReady(browser, xpath), { ...PATIENCE, message: xpath }).toBe(true);
}

/**
 * Says whether something is visible and takes clicks, on a page that has been hydrated. Next adds
 * its route announcer when hydration ends, and some buttons ignore taps just after they appear.
 */
function isReady(browser: Driver, xpath: string): Promise<unknown> {
  return browser.evaluate(`(() => {
    const xpath = ${JSON.stringify(xpath)};
    const found = document.evaluate(xpath, document, null, XPathResult.FIRST_ORDERED_NODE_TYPE);
    const node = found.singleNodeValue;
    if (!node || !document.querySelector("next-route-announcer")) return false;
    const { visibility, pointerEvents } = getComputedStyle(node);
    return visibility === "visible" && pointerEvents !== "none";
  })()`);
}
