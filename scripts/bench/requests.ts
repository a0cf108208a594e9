import type { Browser, Page } from "@playwright/test";
import { setTimeout } from "node:timers/promises";
import { sumOf } from "../../lib/lists";
import { HOLD_MS } from "../../lib/live";
import { range } from "../../lib/range";
import { playToEnd, settled, press } from "../harness/browser-play";
import { launchBrowser } from "../harness/chromium";
import { openRoom, type Room } from "../harness/classroom";
import { sendForm } from "../harness/client";
import { expect } from "../harness/expect";
import { query } from "../harness/scratch-database";
import { USUAL_TASK } from "../harness/tournament";
import { report, timed } from "./figures";
import { browseAs, statementsSoFar, type Site } from "./site";

/** A browser page, and the requests that it has made to the app. */
type Counted = { page: Page; requests: string[] };

/** A class on a site, with one pupil's page and the teacher's projector. */
type Lesson = { site: Site; room: Room; pupil: Counted; projector: Counted };

/** What one page causes in one part of a lesson, how long that takes, and how many pages were open. */
type Cost = { requests: number; statements: number; seconds: number; pages: number };

/** What waiting costs, on a class's page and on a duel's board. */
type Waits = { inClass: Cost; inDuel: Cost };

/** The parts of a lesson. `update` is a page that shows a change made by someone else. */
type Part = keyof typeof TIMES_IN_A_LESSON;

const PUPILS: number = 30;
const ROUNDS: number = 3;
const LESSON_SECONDS: number = 45 * 60;

// How often each part is assumed to happen. The teacher's pages add 400 updates.
const TIMES_IN_A_LESSON = {
  join: PUPILS,
  visit: 10 * PUPILS,
  game: 5 * PUPILS,
  taskGame: 10 * PUPILS,
  match: ROUNDS * PUPILS,
  update: 60 * PUPILS + 400,
};

const MAX_REQUESTS: number = 11_000;
const GAMES: number = 8;
const IDLE_MS: number = 2 * HOLD_MS;
const UPDATES: number = 4;
const MATCH_PATIENCE_MS: number = 60_000;
const ACCEPTED_AFTER_MS: number = 30_000;
const THOUGHT_MS: number = 3000;
const KEY_HELD_MS: number = 400;

// A CDN serves these, so they cost the app nothing.
const STATIC_FILE: RegExp = /\/_next\/|\.(svg|png|webmanifest)/;

/** Counts in Chromium the requests and statements of each part of a lesson, and of a duel. */
export async function benchRequests(site: Site): Promise<void> {
  const browser = await launchBrowser();
  const room = await openRoom(site.app.url);
  const pupil = await watch(browser, site, "");
  const projector = await watch(browser, site, room.teacher.cookie);
  const lesson = { site, room, pupil, projector };
  const join = await measure(site, [pupil], () => joinClass(pupil.page, room));
  await projector.page.goto(`${room.path}/screen`).then(pause);
  const update = await measureUpdate(lesson);
  const inClass = await measure(site, [pupil, projector], () => setTimeout(IDLE_MS));
  await projector.page.goto("about:blank");
  const visit = await measure(site, [pupil], () => pupil.page.goto("/sprint").then(pause));
  const game = await measureGames(lesson);
  const taskGame = await measureTaskGames(lesson);
  const match = await measureMatch(lesson);
  const duel = await measure(site, [pupil, projector], () => playDuel(pupil.page, projector.page));
  const inDuel = await measure(site, [pupil, projector], () => setTimeout(HOLD_MS));
  reportLesson({ join, visit, game, taskGame, match, update }, { inClass, inDuel });
  report("Each player in a duel of one game", describe(duel));
  await browser.close();
}

/**
 * Reports a whole lesson: each part's cost, times how often it happens, and waiting for the rest of it.
 * The statements that waiting causes serve the whole class, so they are counted only once.
 */
function reportLesson(parts: Record<Part, Cost>, { inClass, inDuel }: Waits): void {
  const matchSeconds = ROUNDS * parts.match.seconds;
  const requestRate = inClass.requests / inClass.seconds;
  let requests = (PUPILS + 1) * LESSON_SECONDS * requestRate;
  let statements =
    (LESSON_SECONDS - matchSeconds) * statementRate(inClass) + matchSeconds * statementRate(inDuel);
  report("Each of two waiting pages", describe(inClass));
  report("Each of two waiting boards", describe(inDuel));
  for (const [part, times] of Object.entries(TIMES_IN_A_LESSON)) {
    const cost = parts[part as Part];
    const waiting = cost.seconds * statementRate(part === "match" ? inDuel : inClass);
    report(`One ${part}`, describe(cost));
    requests += times * (cost.requests - cost.seconds * requestRate);
    statements += times * (cost.statements - waiting / cost.pages);
  }
  report(
    "Requests in a 45-minute lesson for thirty",
    requests.toFixed(0),
    requests <= MAX_REQUESTS,
  );
  report("SQL statements in that lesson", statements.toFixed(0));
}

/** Gives how many statements a second ran for all the pages together. */
function statementRate({ statements, seconds, pages }: Cost): number {
  return (pages * statements) / seconds;
}

/** Writes a cost. */
function describe({ requests, statements, seconds }: Cost): string {
  return `${requests.toFixed(1)} requests and ${statements.toFixed(1)} statements, in ${seconds.toFixed(1)} s`;
}

/** Opens a page whose requests to the app are counted. */
async function watch(browser: Browser, { app }: Site, cookie: string): Promise<Counted> {
  const page = await browseAs(browser, { url: app.url, cookie });
  const requests: string[] = [];
  page.on("request", (request) => {
    if (!STATIC_FILE.test(request.url())) requests.push(request.url());
  });
  return { page, requests };
}

/** Measures some work, and gives the share of one page in one of the `repeats` that it is made of. */
async function measure(
  site: Site,
  pages: Counted[],
  work: () => Promise<unknown>,
  repeats: number = 1,
): Promise<Cost> {
  const statementsBefore = await statementsSoFar(site);
  for (const { requests } of pages) requests.length = 0;
  const ms = await timed(work);
  const requests = sumOf(pages.map(({ requests }) => requests.length));
  const statements = (await statementsSoFar(site)) - statementsBefore;
  const shares = pages.length * repeats;
  return {
    requests: requests / shares,
    statements: statements / shares,
    seconds: ms / 1000 / repeats,
    pages: pages.length,
  };
}

/** Gives a page that has just changed the time to begin listening again. */
function pause(): Promise<void> {
  return setTimeout(THOUGHT_MS);
}

/** Joins a class by its link, as someone new. */
async function joinClass(page: Page, { code, path }: Room): Promise<void> {
  await page.goto(`/join/${code}`);
  await page.getByLabel("Your name in this class").fill("Amir");
  await press(page, "Join");
  await page.waitForURL(path);
}

/**
 * Measures the pupil's page and the projector as they show a change. It is made in the database, so
 * that no action's statements are counted.
 */
function measureUpdate({ site, pupil, projector }: Lesson): Promise<Cost> {
  /** Renames the class several times, and waits for both pages to show each name. */
  async function rename(): Promise<void> {
    for (const name of range(1, UPDATES).map((number) => `Name ${number}`)) {
      await query(site.databaseUrl, `UPDATE "Classroom" SET name = $1`, [name]);
      for (const { page } of [pupil, projector]) await page.getByText(name).first().waitFor();
      await pause();
    }
  }

  return measure(site, [pupil, projector], rename, UPDATES);
}

/** Measures a classic game, from "Play" to the result, dividing at every turn. */
async function measureGames({ site, pupil }: Lesson): Promise<Cost> {
  const { page } = pupil;

  /** Plays the games, one after another. */
  async function playGames(): Promise<void> {
    for (let game = 0; game < GAMES; game++) {
      await press(page, game === 0 ? "Play" : "Play again");
      await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
      await playToEnd(page);
    }
  }

  await page.goto("/").then(pause);
  return measure(site, [pupil], playGames, GAMES);
}

/** Measures a game of the default task, going first and dividing at every turn. */
async function measureTaskGames({ site, room, pupil }: Lesson): Promise<Cost> {
  const { teacher, path, classId } = room;
  const { page } = pupil;

  /** Plays the games, one after another. */
  async function playGames(): Promise<void> {
    for (let game = 0; game < GAMES; game++) {
      await page.getByRole("button", { name: /^(Play|Next game|Start a new run)$/ }).click();
      await press(page, "I go first");
      await playToEnd(page);
    }
  }

  await sendForm(teacher, `${path}/tasks/new`, "setTask", { classId, ...USUAL_TASK, wins: "10" });
  await page.goto("/").then(pause);
  return measure(site, [pupil], playGames, GAMES);
}

/** Measures a match, from the start of its round. The teacher joins their own class to play it. */
async function measureMatch({ site, room, pupil, projector }: Lesson): Promise<Cost> {
  const { teacher, path, classId, code } = room;
  await sendForm(teacher, "/join", "join", { code, name: "Bea", arrival: "account" });
  await sendForm(teacher, path, "startTournament", { classId, preset: "classic" });
  for (const { page } of [pupil, projector]) {
    await page.goto(`${path}/tournament`);
    await press(page, "Ready");
    await expect(page.getByText("You are ready.")).toBeVisible();
  }
  return measure(site, [pupil, projector], async () => {
    await sendForm(teacher, path, "nextRound", { classId, id: "1", round: "0" });
    await Promise.all([playMatch(pupil.page, "/"), playMatch(projector.page, "-")]);
  });
}

/** Plays one side of a match with one key, thinking before every turn. */
async function playMatch(page: Page, key: string): Promise<void> {
  const button = page.getByRole("button", {
    name: /^(I go first|Next game|Divide by.*)$/,
    disabled: false,
  });
  const review = page.getByRole("link", { name: "Review" });
  for (;;) {
    await expect(button.or(review)).toBeVisible({ timeout: MATCH_PATIENCE_MS });
    if (await review.isVisible()) return;
    await page.waitForTimeout(THOUGHT_MS);
    const isMove = await page.getByRole("button", { name: /^Divide by/ }).isVisible();
    await (isMove
      ? page.keyboard.press(key, { delay: KEY_HELD_MS })
      : button.click({ delay: KEY_HELD_MS }));
  }
}

/** Plays a duel of one game at a person's pace. */
async function playDuel(host: Page, friend: Page): Promise<void> {
  await friend.goto("about:blank");
  await host.goto("/duel");
  await press(host, "Create link");
  await host.waitForTimeout(ACCEPTED_AFTER_MS);
  await acceptAndPlay(friend, host);
}

/** Accepts the host's invitation and plays one game: the friend divides, and the host subtracts. */
async function acceptAndPlay(friend: Page, host: Page): Promise<void> {
  await friend.goto(host.url());
  await press(friend, "Accept");
  await press(friend, "I go first");
  for (let move = 0; ; move++) {
    const mover = move % 2 === 0 ? friend : host;
    const over = await settled(mover);
    if (over) return;
    await mover.waitForTimeout(THOUGHT_MS);
    await mover.keyboard.press(mover === friend ? "/" : "-");
  }
}
