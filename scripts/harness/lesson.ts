import type { Page } from "@playwright/test";
import { MARK } from "../../lib/game/rules";
import { bestMove } from "../../lib/game/solver";
import { stateAt } from "../../lib/game/state";
import {
  button,
  createClass,
  enter,
  freshName,
  press,
  readPosition,
  settled,
} from "./browser-play";
import { expect, MATCH_PATIENCE } from "./expect";

/** A teacher and two pupils, each in a browser of their own, and the address of their class. */
export type ClassBrowsers = { teacher: Page; amir: Page; bea: Page; path: string };

const CARD: RegExp = /^\w{4}-\w{4}-\w{4}$/;
const PRESS_PATIENCE = { timeout: 2000 };

/** Has a teacher make a class from a list, and two pupils sign in by their cards. */
export async function gatherClass(openBrowser: () => Promise<Page>): Promise<ClassBrowsers> {
  const teacher = await openBrowser();
  await enter(teacher, "/sign-up", freshName());
  await createClass(teacher, "7B");
  const path = new URL(teacher.url()).pathname;
  await teacher.getByRole("link", { name: "Add pupils" }).click();
  await teacher.getByLabel("Names", { exact: true }).fill("Amir\nBea");
  await press(teacher, "Add");
  await teacher.getByRole("link", { name: "Print cards" }).click();
  const amir = await openBrowser();
  const bea = await openBrowser();
  await signInByCard(amir, await readCard(teacher, "Amir"));
  await signInByCard(bea, await readCard(teacher, "Bea"));
  return { teacher, amir, bea, path };
}

/** Reads a pupil's code from the page of cards. */
export function readCard(teacher: Page, name: string): Promise<string> {
  return teacher.getByRole("listitem").filter({ hasText: name }).getByText(CARD).innerText();
}

/** Signs in as a card's QR code does. */
export async function signInByCard(page: Page, card: string): Promise<void> {
  await page.goto(`/join#${card.replaceAll("-", "")}`);
  await press(page, "Continue");
  await expect(page.getByRole("main")).toContainText("You are in as");
}

/** Has the teacher set a task of one win, and see Amir do it. */
export async function doTask({ teacher, amir, path }: ClassBrowsers): Promise<void> {
  await teacher.goto(`${path}/tasks/new`, { waitUntil: "networkidle" });
  await teacher.getByLabel("Wins in a row").fill("1");
  await press(teacher, "Set task");
  await expect(amir.getByText("Your task", { exact: true })).toBeVisible();
  await press(amir, "Play");
  await winAfterChoosing(amir);
  await expect(teacher.getByRole("main")).toContainText("1 of 2 done");
}

/** Has the teacher lead a tournament of one round from the projector, and checks its two points. */
export async function playTournament({ teacher, amir, bea, path }: ClassBrowsers): Promise<void> {
  await teacher.goto(path);
  await press(teacher, "Start a tournament");
  await expect(teacher.getByRole("main")).toContainText("0 ready");
  await teacher.goto(`${path}/screen`);
  for (const pupil of [amir, bea]) {
    await pupil.goto(`${path}/tournament`);
    await press(pupil, "Ready");
    await expect(pupil.getByText("You are ready.")).toBeVisible();
  }
  await press(teacher, "Next round");
  await Promise.all([playMatch(amir), playMatch(bea)]);
  await expect(teacher.getByRole("main")).toContainText("1 of 1 match");
  await press(teacher, "End the tournament");
  const podium = teacher.getByRole("list", { name: "Podium" });
  await expect(podium).toHaveText(/^1st (2 points \w+|1 point \w+ \w+)\s*$/);
}

/** Wins a classic game against the computer, from the choice of who starts. */
export async function winAfterChoosing(page: Page): Promise<void> {
  await expect(button(page, "I go first")).toBeVisible();
  const isWinning = bestMove(stateAt(MARK, await readPosition(page)));
  await press(page, isWinning ? "I go first" : "Computer goes first");
  const status = page.getByRole("status");
  while (!(await settled(page))) {
    const before = await status.innerText();
    const best = bestMove(stateAt(MARK, await readPosition(page)));
    await page.keyboard.press(best?.move.step === 1 ? "-" : "/");
    await expect(status).not.toHaveText(before);
  }
  await expect(status).toContainText("You win");
}

/** Goes first and divides, whenever it can, until both games of a match are over. */
async function playMatch(page: Page): Promise<void> {
  const name = /^(I go first|Divide by|Next game)/;
  const offered = page.getByRole("button", { name, disabled: false }).first();
  const review = page.getByRole("link", { name: "Review", exact: true });

  /** Presses the match's next button if one is enabled, and says whether the match is over. */
  async function carryOn(): Promise<boolean> {
    // The button may vanish before the click lands, if the previous press is still taking effect.
    if (await offered.isVisible()) await offered.click(PRESS_PATIENCE).catch(() => null);
    return review.isVisible();
  }

  await expect.poll(carryOn, MATCH_PATIENCE).toBe(true);
}
