import { expect, type Page } from "@playwright/test";
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";

/** The password of every account that tests make. */
export const PASSWORD: string = "correct horse battery";

// A game that starts from this number or more can't end within two turns.
const LONG_GAME_START: number = 16;

/** Makes a name that no other test has. */
export function freshName(): string {
  return `Tester ${randomBytes(5).toString("hex")}`;
}

/** Fills in the sign-in or sign-up form that is showing, and sends it. */
export async function submitCredentials(
  page: Page,
  name: string,
  password: string = PASSWORD,
): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: /^(Create account|Sign in)$/ }).click();
}

/** Creates an account or signs in to one, and waits for the home page. */
export async function enter(
  page: Page,
  form: "/sign-up" | "/sign-in",
  name: string,
  password?: string,
): Promise<void> {
  await page.goto(form);
  await submitCredentials(page, name, password);
  await expect(page.getByRole("banner").getByRole("link", { name: /^Account:/ })).toBeVisible();
}

/** Reads the heaps from the board's status line. */
export async function readPosition(page: Page): Promise<number[]> {
  const status = await page.getByRole("status").textContent();
  const heaps = status?.match(/Position is: (\d+(?:, \d+)*)/)?.[1];
  assert.ok(heaps, `The status line gives no position: ${status}`);
  return heaps.split(", ").map(Number);
}

/** Waits until the player may move again, or the game is over, and says whether it is over. */
export async function settled(page: Page): Promise<boolean> {
  const over = page.getByRole("status").filter({ hasText: /win/ });
  const playable = page.getByRole("button", { name: /^Divide by/, disabled: false });
  await expect(over.or(playable)).toBeVisible({ timeout: 15_000 });
  return over.isVisible();
}

/** Makes a move by key, waits for the answer, and says whether the game is over. */
export async function pressMove(page: Page, key: string): Promise<boolean> {
  const logged = page.getByRole("log").getByRole("listitem");
  const before = await logged.count();
  await page.keyboard.press(key);
  await expect(logged).not.toHaveCount(before);
  return settled(page);
}

/** Divides until the game is over. */
export async function playToEnd(page: Page): Promise<void> {
  let over = await settled(page);
  while (!over) over = await pressMove(page, "/");
}

/** Resigns the game that is showing. */
export async function resign(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Resign", exact: true }).click();
  await page.getByRole("button", { name: "Yes, resign" }).click();
  await expect(page.getByRole("status")).toContainText("You resigned. The computer wins.");
}

/** Opens a classic game that will outlast two turns, resigning any that start too low. */
export async function openLongGame(page: Page): Promise<number> {
  for (;;) {
    await page.goto("/");
    await page.getByRole("button", { name: "Play", exact: true }).click();
    const [start = 0] = await readPosition(page);
    if (start >= LONG_GAME_START) return start;
    await resign(page);
  }
}

/** Presses a button, by its whole name. */
export function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}
