import type { Locator, Page } from "@playwright/test";
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { expect } from "./expect";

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
  await expect(over.or(playable)).toBeVisible();
  return over.isVisible();
}

/** Makes a move by key, waits for the answer, and says whether the game is over. */
export async function pressMove(page: Page, key: string): Promise<boolean> {
  const before = await moves(page).count();
  await page.keyboard.press(key);
  await expect(moves(page)).not.toHaveCount(before);
  return settled(page);
}

/** Divides until the game is over. */
export async function playToEnd(page: Page): Promise<void> {
  let over = await settled(page);
  while (!over) over = await pressMove(page, "/");
}

/** Resigns the game that is showing. */
export async function resign(page: Page): Promise<void> {
  await press(page, "Resign");
  await page.getByRole("button", { name: "Yes, resign" }).click();
  await expect(page.getByRole("status")).toContainText("You resigned. The computer wins.");
}

/** Opens a classic game that will outlast two turns, resigning any that start too low. */
export async function openLongGame(page: Page): Promise<number> {
  for (;;) {
    await page.goto("/");
    await press(page, "Play");
    const [start = 0] = await readPosition(page);
    if (start >= LONG_GAME_START) return start;
    await resign(page);
  }
}

/** Creates a class for whoever is signed in, and gives its code. */
export async function createClass(page: Page, name: string): Promise<string> {
  await page.goto("/classes");
  await page.getByLabel("Class name").fill(name);
  await press(page, "Create class");
  const address = await page.getByRole("link", { name: /\/join\/\w{6}$/ }).innerText();
  return address.slice(-6);
}

/** Presses a button, by its whole name. */
export function press(page: Page, name: string): Promise<void> {
  return button(page, name).click();
}

/** Finds a button by its whole name. */
export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Finds the moves in a board's log. */
export function moves(page: Page): Locator {
  return page.getByRole("log").getByRole("listitem");
}
