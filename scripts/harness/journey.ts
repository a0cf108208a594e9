import type { Page } from "@playwright/test";
import {
  enter,
  freshName,
  moves,
  openLongGame,
  playToEnd,
  pressMove,
  readPosition,
  settled,
} from "./browser-play";
import { launchBrowser } from "./chromium";
import { expect } from "./expect";
import { doTask, gatherClass, playTournament } from "./lesson";
import { practiseOffline, workerIsReady } from "./worker";

/** Functions that stop a deployment and start it again. */
export type Power = { stop: () => Promise<unknown>; start: () => Promise<unknown> };

/**
 * Signs up and starts a game. Stops the server in mid-game, and checks that practice works offline.
 * Then restarts the server, finishes the game, and reads the leaderboard in English and in German.
 */
export async function playJourney(baseURL: string, power: Power): Promise<void> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ baseURL });
    const name = freshName();
    await enter(page, "/sign-up", name);
    await openLongGame(page);
    await pressMove(page, "-");
    const position = await readPosition(page);
    await workerIsReady(page);
    await power.stop();
    await practiseOffline(page);
    await power.start();
    await page.goto("/games");
    await page.getByRole("link", { name: "Resume" }).click();
    await settled(page);
    expect(await readPosition(page)).toEqual(position);
    await playToEnd(page);
    await page.goto("/leaderboard");
    await expect(page.getByRole("row").filter({ hasText: name })).toContainText("(you)");
    const german = await browser.newPage({ baseURL, locale: "de" });
    await german.goto("/leaderboard");
    await expect(german.getByRole("heading", { level: 1 })).toHaveText("Rangliste");
  } finally {
    await browser.close();
  }
}

/** Has two guests play a duel to its end, each seeing the other's every move. */
export async function playDuel(baseURL: string): Promise<void> {
  const browser = await launchBrowser();
  try {
    const options = { baseURL };
    const host = await browser.newPage(options);
    const friend = await browser.newPage(options);
    await host.goto("/duel");
    await host.getByRole("button", { name: "Create link" }).click();
    await host.waitForURL(/duel\/./);
    await friend.goto(host.url());
    await friend.getByRole("button", { name: "Accept" }).click();
    await friend.getByRole("button", { name: "I go first" }).click();
    await divideInTurn(friend, host);
  } finally {
    await browser.close();
  }
}

/** Has two pupils sign in by card, and then do a task and play a round of a tournament. */
export async function playLesson(baseURL: string): Promise<void> {
  const browser = await launchBrowser();
  try {
    const lesson = await gatherClass(() => browser.newPage({ baseURL }));
    await doTask(lesson);
    await playTournament(lesson);
  } finally {
    await browser.close();
  }
}

/** Has two players divide in turn until the game is over, and checks who is told that they won. */
async function divideInTurn(first: Page, second: Page): Promise<void> {
  for (let made = 0; ; made++) {
    const mover = made % 2 === 0 ? first : second;
    const other = made % 2 === 0 ? second : first;
    const over = await settled(mover);
    if (over) return expect(other.getByRole("status")).toContainText("You win!");
    await mover.keyboard.press("/");
    await expect(moves(other)).toHaveCount(made + 1);
  }
}
