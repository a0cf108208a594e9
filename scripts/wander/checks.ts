import type { Page } from "@playwright/test";
import { expect } from "../harness/expect";
import { readFacts } from "./in-page";
import type { Person } from "./people";

const PATIENCE = { timeout: 40_000, intervals: [500, 2000, 4000] };
const ERROR_PAGE: RegExp = /didn't load|Application error/;

// What these show belongs to the tab, so a new tab rightly differs.
const KEPT_IN_THE_TAB: RegExp = /^\/(sprint|classes\/\d+\/contest)/;

/** Checks that someone has had no uncaught error, and sees neither the site's error page nor the browser's. */
export async function checkNoError({ name, page, errors }: Person): Promise<void> {
  expect(errors, `${name} had an uncaught error.`).toEqual([]);
  expect(page.url(), `${name} sees the browser's error page.`).toMatch(/^http:/);
  const shown = await page
    .getByRole("heading", { name: ERROR_PAGE })
    .count()
    .catch(() => 0);
  expect(shown, `${name} sees an error page.`).toBe(0);
}

/** Checks that someone's screen comes to say what a fresh load of its address says. */
export async function checkAgreement({ name, page }: Person): Promise<void> {
  if (KEPT_IN_THE_TAB.test(new URL(page.url()).pathname)) return;
  const fresh = await page.context().newPage();
  // A page that doesn't listen for news is brought up to date when it is looked at again.
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))").catch(() => null);
  await expect(async () => {
    await answerPrompts(page);
    await fresh.goto(page.url());
    await whenAtRest(fresh);
    const expected = await fresh.evaluate(readFacts);
    expect(await page.evaluate(readFacts), `${name}'s screen is out of date.`).toEqual(expected);
  }).toPass(PATIENCE);
  await fresh.close();
}

/** Waits until a page's scripts have taken it over, and no link of its is loading. */
export async function whenAtRest(page: Page): Promise<void> {
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await expect(page.locator("[data-pending]")).toHaveCount(0, PATIENCE);
}

/** Presses what a page rightly waits for: a move that may be sent again, or the second game of a match. */
async function answerPrompts(page: Page): Promise<void> {
  const prompts = page.getByRole("button", { name: /^Try again$/ });
  const nextInMatch = page.getByRole("button", { name: "Next game" });
  const prompt = page.url().includes("/play/") ? prompts : prompts.or(nextInMatch);
  if (await prompt.first().isVisible()) await prompt.first().click({ timeout: 2000 });
}
