import type { BrowserContext, Page } from "@playwright/test";
import { itemAt } from "../../lib/lists";
import { startApp, type App } from "../harness/app";
import {
  enter,
  freshName,
  moves,
  openLongGame,
  PASSWORD,
  pressMove,
  settled,
} from "../harness/browser-play";
import { launchBrowser } from "../harness/chromium";
import { getPage, sendForm, sendMove, type Caller } from "../harness/client";
import { expect } from "../harness/expect";
import { startRelay, type Relay } from "../harness/relay";

// However the database fails, a player gets an answer within this time.
const PROMISED: { timeout: number } = { timeout: 15_000 };

const PAGES: string[] = [
  "/",
  "/games",
  "/leaderboard",
  "/ladder",
  "/daily",
  "/account",
  "/sign-in",
];

/** Checks what a player sees while the database is down, then while it hangs, and after each. */
export async function testOutages(databaseUrl: string): Promise<void> {
  const relay = await startRelay(databaseUrl);
  const app = await startApp({ DATABASE_URL: relay.url });
  const browser = await launchBrowser();
  const context = await browser.newContext({ baseURL: app.url });
  const board = await context.newPage();
  const name = freshName();
  await enter(board, "/sign-up", name);
  await openLongGame(board);
  const cookies = await context.cookies();
  const cookie = cookies.map((each) => `${each.name}=${each.value}`).join("; ");
  let movesLogged = 0;
  for (const state of ["down", "hanging"] as const) {
    relay.set(state);
    await board.keyboard.press("-");
    const boardPath = new URL(board.url()).pathname;
    await Promise.all([
      checkRequests({ url: app.url, cookie }, boardPath),
      checkPages(context, name),
    ]);
    await expect(board.getByRole("button", { name: "Try again" })).toBeVisible();
    relay.set("up");
    movesLogged += 2; // The player's move, and the computer's reply.
    await checkRetry(board, movesLogged);
    console.log(`  Right while ${state}, and after.`);
  }
  await checkErrorPageRecovers(context, relay);
  checkLog(app);
  await browser.close();
  await app.stop();
}

/**
 * Checks that a page which failed during the outage reloads by itself once the database is back.
 */
async function checkErrorPageRecovers(context: BrowserContext, relay: Relay): Promise<void> {
  const page = await context.newPage();
  relay.set("down");
  const outageSeen = page.waitForResponse("**/api/health");
  await page.goto("/leaderboard", PROMISED);
  await outageSeen;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("That didn't load");
  relay.set("up");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Leaderboard/, PROMISED);
}

/** Checks that "Try again" plays the failed turn exactly once. */
async function checkRetry(board: Page, movesLogged: number): Promise<void> {
  await board.getByRole("button", { name: "Try again" }).click();
  await expect(moves(board)).toHaveCount(movesLogged, PROMISED);
  await settled(board);
}

/** Checks that every line that the app has printed since it started is an error in JSON. */
function checkLog(app: App): void {
  const sinceStart = itemAt(app.output().split("Ctrl-C to stop.\n"), 1);
  for (const entry of sinceStart.trim().split("\n")) {
    expect(entry).toMatch(/^\{"level":"error",.*\}$/);
  }
}

/**
 * Checks that, during an outage, every page and a sample of actions answer in time with a clear
 * message.
 */
async function checkRequests(caller: Caller, boardPath: string): Promise<void> {
  const began = Date.now();
  const paths = [...PAGES, boardPath, `${boardPath}/review`];
  const [health, replies, answers] = await Promise.all([
    getPage(caller, "/api/health"),
    callActions(caller),
    Promise.all(paths.map((path) => getPage(caller, path))),
  ]);
  expect(Date.now() - began).toBeLessThan(PROMISED.timeout);
  expect(health.status).toBe(503);
  for (const reply of replies) expect(reply).toMatchObject({ refusal: "unavailable" });
  // No page may take the outage to mean that the player is signed out.
  for (const { headers } of answers) {
    expect(headers.location).toBeUndefined();
    expect(headers["set-cookie"]).toBeUndefined();
  }
}

/** Calls some of each kind of action, all at once, and gives their replies. */
function callActions(caller: Caller): Promise<unknown[]> {
  const credentials = { name: freshName(), password: PASSWORD, code: "none" };
  return Promise.all([
    sendMove(caller, { id: 1, seen: 0, move: "1" }),
    sendForm(caller, "/", "play", { mode: "classic" }),
    sendForm(caller, "/account", "rename", credentials),
    sendForm(caller, "/sign-in", "signIn", credentials),
    sendForm(caller, "/sign-up", "signUp", credentials),
    sendForm(caller, "/recover", "recover", credentials),
  ]);
}

/**
 * Checks that a page which fails says so, with the player still signed in, and that the pages which
 * need no database still work.
 */
async function checkPages(context: BrowserContext, name: string): Promise<void> {
  const page = await context.newPage();
  await page.goto("/leaderboard", PROMISED);
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
  await expect(page.getByRole("banner")).toContainText(name);
  await page.goto("/learn", PROMISED);
  await expect(page.getByText("Is 1 winning or losing?")).toBeVisible();
  await page.goto("/practice?start=50", PROMISED);
  await settled(page);
  await pressMove(page, "/");
  await page.close();
}
