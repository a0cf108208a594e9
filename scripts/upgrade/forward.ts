import type { Page } from "@playwright/test";
import {
  createClass,
  freshName,
  moves,
  openLongGame,
  press,
  pressMove,
  readPosition,
  settled,
  submitCredentials,
} from "../harness/browser-play";
import { expect, PATIENCE } from "../harness/expect";
import type { Site } from "./site";

/** An account's tab, left open in mid-game. */
export type OpenGame = { name: string; page: Page; path: string; position: number[] };

/** The tabs of a class and of a duel, left open, and the class's code. */
export type OpenCompany = { teacher: Page; guest: Page; host: Page; friend: Page; code: string };

// The addresses that a release's docs have shown, apart from a class's.
const DOCUMENTED: string[] = [
  ...["/account", "/admin", "/api/health", "/api/ping", "/classes", "/daily", "/duel", "/games"],
  ...["/daily?day=2026-12-01", "/join", "/join/HJK347?lang=en", "/ladder", "/learn", "/offline"],
  ...["classic", "ladder", "today", "week", "sprint"].map((name) => `/leaderboard?board=${name}`),
  ...["/practice?start=12&opponent=friend", "/practice?start=9&start=5&moves=1bd", "/practice"],
  ...[
    "/practice/review?start=2&moves=11",
    "/privacy",
    "/progress",
    "/sprint",
    "/teach",
    "/worker.js",
  ],
];

/** Creates an account, and plays one turn of a game. */
export async function leaveGameOpen(site: Site): Promise<OpenGame> {
  const name = freshName();
  const page = await signUp(site, name);
  await openLongGame(page);
  await pressMove(page, "-");
  return { name, page, path: new URL(page.url()).pathname, position: await readPosition(page) };
}

/**
 * Checks that the browser's cookie and the game's address still work, and that the game goes on.
 */
export async function checkOpenGame({ page, name }: OpenGame): Promise<void> {
  await page.reload({ waitUntil: "networkidle" });
  await pressMove(page, "-");
  await expect(moves(page)).toHaveCount(4);
  await expect(page.getByRole("banner")).toContainText(name);
}

/** Checks that every documented address answers a signed-in player. */
export async function checkAddresses({ page }: OpenGame): Promise<void> {
  for (const address of DOCUMENTED) {
    const response = await page.request.get(address);
    expect(response.status(), address).toBe(200);
  }
}

/** Checks that a restored site takes the password, and has the game as it was backed up. */
export async function checkRestored(site: Site, { name, path, position }: OpenGame): Promise<void> {
  const page = await site.visit();
  await page.goto("/sign-in");
  await submitCredentials(page, name);
  await expect(page.getByRole("banner")).toContainText(name);
  await page.goto(path);
  await settled(page);
  expect(await readPosition(page)).toEqual(position);
}

/** Makes a class with one guest in it, and a duel in which the host is to move. */
export async function leaveCompanyOpen(site: Site): Promise<OpenCompany> {
  const teacher = await signUp(site, freshName());
  const code = await createClass(teacher, "7B");
  const guest = await askToJoin(site, code, "Amir");
  await guest.waitForURL(/classes\/\d/);
  const host = await site.visit();
  await host.goto("/duel");
  await press(host, "Create link");
  await host.waitForURL(/duel\/./);
  const friend = await site.visit();
  await friend.goto(host.url());
  await press(friend, "Accept");
  await friend
    .getByRole("button", { name: /(go|goes) first$/ })
    .last()
    .click();
  await settled(host);
  return { teacher, guest, host, friend, code };
}

/** Checks that the class's code lets a pupil in, its guest has a card, and the duel goes on. */
export async function checkCompany(site: Site, company: OpenCompany): Promise<void> {
  const { teacher, guest, host, friend, code } = company;
  const newcomer = await askToJoin(site, code, "Bea");
  await newcomer.getByLabel("I have no card").check();
  await press(newcomer, "Join");
  await newcomer.waitForURL(/classes\/\d/);
  const csv = await teacher.request.get("/classes/1/results");
  expect(await csv.text()).toMatch(/Amir[^]*Bea/);
  await teacher.goto("/classes/1/pupils");
  await expect(teacher.getByRole("rowheader")).toHaveText(["Amir", "Bea"]);
  await guest.reload();
  await expect(guest.getByRole("link", { name: "My card" })).toBeVisible();
  await host.reload();
  await settled(host);
  await expect(async () => {
    await host.keyboard.press("-");
    await expect(moves(friend)).toHaveCount(1, { timeout: 5000 });
  }).toPass(PATIENCE);
}

/** Creates an account in a new browser. */
async function signUp(site: Site, name: string): Promise<Page> {
  const page = await site.visit();
  await page.goto("/sign-up");
  await submitCredentials(page, name);
  await expect(page.getByRole("banner")).toContainText(name);
  return page;
}

/** Sends a class's code and a name, in a new browser. */
async function askToJoin(site: Site, code: string, name: string): Promise<Page> {
  const page = await site.visit();
  await page.goto(`/join/${code}`, { waitUntil: "networkidle" });
  await page.getByLabel("Your name in this class").fill(name);
  await press(page, "Join");
  return page;
}
