import type { Page } from "@playwright/test";
import { expect } from "../harness/expect";
import { readFacts } from "./in-page";
import type { Person } from "./people";

const PATIENCE = { timeout: 40_000, intervals: [500, 2000, 4000] };
const ERROR_PAGE: RegExp = /(didn't|couldn’t) load|Application error/;

// These pages show a run that only the tab holds, so a fresh tab is expected to differ.
const RUN_IN_THE_TAB: RegExp = /\/(sprint|classes\/\d+\/contest)/;
// On these, only the status line may differ: it gives the verdict on the tab's last press.
const VERDICT_IN_THE_TAB: RegExp = /\/(learn|board|classes\/\d+\/screen\?.*start=)/;

const FACTS: string = "main :is(h1, h2, tr, li, [role=status])";
const FACTS_BUT_STATUS: string = "main :is(h1, h2, tr, li):not([role=status], [role=status] *)";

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
  if (await isMeantToDiffer(page)) return;
  const facts = VERDICT_IN_THE_TAB.test(page.url()) ? FACTS_BUT_STATUS : FACTS;
  const fresh = await page.context().newPage();
  // A page that doesn't listen refreshes when its tab becomes visible.
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))").catch(() => null);
  await expect(async () => {
    await answerPrompts(page);
    await fresh.goto(page.url());
    await whenAtRest(fresh);
    const expected = await fresh.evaluate(readFacts, facts);
    expect(await page.evaluate(readFacts, facts), `${name}'s screen is out of date.`).toEqual(
      expected,
    );
  }).toPass(PATIENCE);
  await fresh.close();
}

/**
 * Says whether a page shows a run or a scratch board, or is the offline copy of /learn, which can't
 * hear that a teacher has shown the rule.
 */
async function isMeantToDiffer(page: Page): Promise<boolean> {
  if (RUN_IN_THE_TAB.test(page.url())) return true;
  if (await page.locator(".scratch").isVisible()) return true;
  return page.url().includes("/learn") && page.getByRole("banner").getByText("Offline").isVisible();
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
