import type { Page } from "@playwright/test";
import { playToEnd } from "../harness/browser-play";
import { expect } from "../harness/expect";
import {
  doTask,
  gatherClass,
  playTournament,
  readCard,
  signInByCard,
  type Lesson,
} from "../harness/lesson";
import { query } from "../harness/scratch-database";
import type { Site } from "./site";
import { TODAY, type Version } from "./versions";

const PUPILS_PAGES: string[] = [
  "/",
  "/games",
  "/progress",
  "/ladder",
  "/daily",
  "/account",
  "/duel",
  "/classes",
];

/** Teaches a lesson, goes back to a release that knows nothing of it, and comes forward again. */
export async function rollBackAndForth(site: Site, release: Version, url: string): Promise<void> {
  await site.serve(TODAY);
  const lesson = await gatherClass(site.visit);
  await doTask(lesson);
  const taskGame = lesson.amir.url();
  await playTournament(lesson);
  await playClassic(lesson.amir);
  await query(url, `UPDATE "Player" SET "activeAt" = now() - interval '1 year' WHERE guest`);

  await site.serve(release);
  await checkStrangersView(site);
  await checkPagesLoad(lesson, taskGame);
  await playClassic(lesson.amir);

  await site.command(TODAY, "rebuild-standings");
  await site.serve(TODAY);
  await checkNothingLost(site, lesson);
  await site.stop();
}

/** Plays as a new guest, which is when idle guests are cleared away, and checks that no pupil is listed. */
async function checkStrangersView(site: Site): Promise<void> {
  const stranger = await site.visit();
  await playClassic(stranger);
  await stranger.context().clearCookies();
  await stranger.goto("/leaderboard?board=classic");
  await expect(stranger.getByRole("heading", { level: 1 })).toHaveText("Leaderboard");
  await expect(stranger.getByRole("row")).toHaveCount(0);
}

/** Checks that the pages and downloads of a pupil and a teacher are made, and that a task's game is only not found. */
async function checkPagesLoad({ teacher, amir, path }: Lesson, taskGame: string): Promise<void> {
  for (const page of [...PUPILS_PAGES, path]) await expectPage(amir, page);
  for (const page of ["/classes", path, `${path}/screen`]) await expectPage(teacher, page);
  await amir.goto(taskGame);
  await expect(amir.getByRole("main")).toContainText("404");
  const data = await amir.request.get("/account/export");
  expect((await data.json()).games).toHaveLength(1);
  const results = await teacher.request.get(`${path}/results`);
  expect(await results.text()).toMatch(/Amir[^]*Bea/);
}

/** Checks that a page is made for someone who is signed in. */
async function expectPage(page: Page, path: string): Promise<void> {
  const answer = await page.goto(path);
  expect(answer?.status(), path).toBe(200);
  await expect(page.getByRole("heading", { level: 1 }), path).not.toHaveText(/didn't load/);
  await expect(page.locator("header a[href='/account']"), path).toBeAttached();
}

/** Checks that the idle pupil's card works, and that the task, the tournament and every game are there. */
async function checkNothingLost(site: Site, { teacher, amir, path }: Lesson): Promise<void> {
  await teacher.goto(`${path}/cards`);
  await signInByCard(await site.visit(), await readCard(teacher, "Bea"));
  await teacher.goto(path);
  await expect(teacher.getByRole("main")).toContainText("1 of 2 done");
  await teacher.goto(`${path}/tournaments/1`);
  await expect(teacher.getByRole("link", { name: /^Review game/ })).toHaveCount(2);
  const data = await amir.request.get("/account/export");
  expect((await data.json()).games).toHaveLength(3);
}

/** Plays a classic game to its end. */
async function playClassic(page: Page): Promise<void> {
  await page.goto("/");
  await page.locator("form:has([value=classic])").getByRole("button").first().click();
  await playToEnd(page);
}
