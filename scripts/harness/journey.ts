import { chromium, expect } from "@playwright/test";
import {
  enter,
  freshName,
  openLongGame,
  playToEnd,
  pressMove,
  readPosition,
  settled,
} from "./browser-play";
import { launchOptions } from "./chromium";

/** Signs up, plays, lets `interrupt` happen in mid-game, resumes, finishes and reads the ranks. */
export async function playJourney(baseURL: string, interrupt: () => Promise<void>): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ baseURL, ignoreHTTPSErrors: true });
    const name = freshName();
    await enter(page, "/sign-up", name);
    await openLongGame(page);
    await pressMove(page, "-");
    const position = await readPosition(page);
    await interrupt();
    await page.goto("/games");
    await page.getByRole("link", { name: "Resume" }).click();
    await settled(page);
    expect(await readPosition(page)).toEqual(position);
    await playToEnd(page);
    await page.goto("/leaderboard");
    await expect(page.getByRole("row").filter({ hasText: name })).toContainText("(you)");
  } finally {
    await browser.close();
  }
}
