import type { Page } from "@playwright/test";
import { expect } from "../harness/expect";
import { readFacts } from "./in-page";
import type { Person } from "./people";

const PATIENCE = { timeout: 40_000, intervals: [500, 2000, 4000] };
const ERROR_PAGE: RegExp = /didn't load|Application error/;

// These pages show a run, marks or a verdict that only the tab holds, so a fresh tab is expected to differ.
const KEPT_IN_THE_TAB: RegExp = /\/(sprint|learn|board\?|classes\/\d+\/(contest|screen\?start))/;

/**
 * Checks that someone has had no uncaught error, and sees neither the site's error page nor the
 * browser's.
 */
export async function checkNoError({ name, page, errors }: Person): Promise<void> {
  expect(errors, `${name} had an uncaught error.`).toEqual([]);
  expect(page.url(), `${name} sees the browser's error page.`).toMatch(/^http:/);
  const shown = await page
    .getByRole("heading", { name: ERROR_PAGE })
    .count()
    .catch(() => 0);
  expect(shown, `${name} sees an error page.`).toBe(0);
}

/** Checks that a user's page soon shows the same facts as a fresh load of its address. */
export async function checkAgreement({ name, page }: Person): Promise<void> {
  const isTryingMoves = await page.locator(".scratch").isVisible();
  if (KEPT_IN_THE_TAB.test(page.url()) || isTryingMoves) return;
  const fresh = await page.context().newPage();
  // A page that doesn't listen refreshes when its tab becomes visible.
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

/** Waits until a page is hydrated, and none of its links is loading. */
export async function whenAtRest(page: Page): Promise<void> {
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await expect(page.locator("[data-pending]")).toHaveCount(0, PATIENCE);
}

/**
 * Presses "Try again", or a match's "Next game". A page that shows either stays behind until it is
 * pressed.
 */
async function answerPrompts(page: Page): Promise<void> {
  const prompts = page.getByRole("button", { name: /^Try again$/ });
  const nextInMatch = page.getByRole("button", { name: "Next game" });
  const prompt = page.url().includes("/play/") ? prompts : prompts.or(nextInMatch);
  if (!(await prompt.first().isVisible())) return;
  // An open dialog would cover the button.
  await page.keyboard.press("Escape");
  await prompt.first().click({ timeout: 2000 });
}
