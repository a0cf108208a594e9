import type { Browser, Page } from "@playwright/test";
import { sumOf } from "../../lib/lists";
import { playToEnd, settled, press } from "../harness/browser-play";
import { launchBrowser } from "../harness/chromium";
import { openRoom, type Room } from "../harness/classroom";
import { sendForm } from "../harness/client";
import { expect } from "../harness/expect";
import { USUAL_TASK } from "../harness/tournament";
import { report } from "./figures";
import { browseAs, type Site } from "./site";

/**
 * A browser page, and a way to count the requests that it makes during some work. Polls of the
 * pulse are counted apart from the rest.
 */
type Counted = {
  page: Page;
  count: (work: () => Promise<unknown>, ofPulse?: boolean) => Promise<number>;
};

/** How many requests each part of a lesson makes. */
type Requests = {
  join: number;
  visit: number;
  contest: number;
  sprint: number;
  game: number;
  taskGame: number;
  /** The requests of one player in a match, counted from the start of the round. */
  match: number;
  update: number;
  pupilsMinuteOfPulse: number;
  projectorsMinuteOfPulse: number;
};

const PUPILS: number = 30;
const LESSON_MINUTES: number = 45;
const GAMES: number = 8;
const MAX_CALLS: number = 15_000;
const PULSE_SECONDS: number = 1;
const MINUTE_MS: number = 60_000;
const ACCEPTED_AFTER_MS: number = 30_000;
const THOUGHT_MS: number = 3000;
const KEY_HELD_MS: number = 400;

// A CDN serves these, so they cost the app nothing.
const STATIC_FILE: RegExp = /\/_next\/|\.(svg|png|webmanifest)/;

/** Counts in Chromium the requests of each part of a lesson, of a whole lesson, and of a duel. */
export async function benchRequests(site: Site): Promise<void> {
  const browser = await launchBrowser();
  const room = await openRoom(site.app.url);
  const pupil = await watch(browser, site, "");
  const projector = await watch(browser, site, room.teacher.cookie);
  const requests = await countParts(room, pupil, projector);
  const parts = Object.entries(requests).map(([part, count]) => `${part} ${count}`);
  report("Requests", parts.join(", "));
  reportLesson(requests);
  report("Requests in a duel of one game", await countDuel(pupil, projector));
  await browser.close();
}

/**
 * Reports the requests of a whole lesson, with a task and three rounds: each part's count, times
 * how often it happens.
 */
function reportLesson(requests: Requests): void {
  const eachPupil = sumOf([
    requests.join,
    10 * requests.visit,
    5 * requests.game,
    10 * requests.taskGame,
    3 * requests.match,
    60 * requests.update,
  ]);
  const others = PUPILS * eachPupil + 400 * requests.update;
  const pulses =
    LESSON_MINUTES * (PUPILS * requests.pupilsMinuteOfPulse + requests.projectorsMinuteOfPulse);
  // Behind a CDN, the app serves the pulse at most once per cache lifetime, however many pupils
  // poll.
  const pastCache = Math.min(pulses, (LESSON_MINUTES * 60) / PULSE_SECONDS);
  report("Requests in a 45-minute lesson for thirty", (others + pulses).toFixed(0));
  report(
    "Calls to the app behind a cache",
    (others + pastCache).toFixed(0),
    others + pastCache < MAX_CALLS,
  );
}

/** Opens a page whose requests to the app are counted. */
async function watch(browser: Browser, { app }: Site, cookie: string): Promise<Counted> {
  const page = await browseAs(browser, { url: app.url, cookie });
  const addresses: string[] = [];
  page.on("request", (request) => {
    if (!STATIC_FILE.test(request.url())) addresses.push(request.url());
  });

  /** Counts the requests that some work makes. */
  async function count(work: () => Promise<unknown>, ofPulse: boolean = false): Promise<number> {
    const before = addresses.length;
    await work();
    return addresses.slice(before).filter((url) => url.includes("/pulse/") === ofPulse).length;
  }

  return { page, count };
}

/** Goes through each part of a lesson once, with one pupil and the teacher's projector. */
async function countParts(room: Room, pupil: Counted, projector: Counted): Promise<Requests> {
  const { page, count } = pupil;
  const join = await count(() => joinClass(page, room));
  await projector.page.goto(`${room.path}/screen`);
  const [pupilsMinuteOfPulse, projectorsMinuteOfPulse] = await Promise.all([
    countIdleMinute(pupil),
    countIdleMinute(projector),
  ]);
  const update = await countUpdate(projector.page, room);
  await page.getByRole("link", { name: "Enter the contest" }).click();
  const contestRun = await count(() => playSprint(page));
  const contest = contestRun + 1; // Following the link was a request too.
  const visit = await count(() => page.goto("/sprint", { waitUntil: "networkidle" }));
  const sprint = await count(() => playSprint(page));
  const game = await countGames(pupil);
  const taskGame = await countTaskGames(room, pupil);
  const match = await countMatch(room, pupil, projector);
  return {
    join,
    visit,
    contest,
    sprint,
    game,
    taskGame,
    match,
    update,
    pupilsMinuteOfPulse,
    projectorsMinuteOfPulse,
  };
}

/** Joins a class by its link, as someone new. */
async function joinClass(page: Page, { code, path }: Room): Promise<void> {
  await page.goto(`/join/${code}`, { waitUntil: "networkidle" });
  await page.getByLabel("Your name in this class").fill("Amir");
  await press(page, "Join");
  await page.waitForURL(path);
}

/** Counts the polls that a page makes when it is left alone for a minute. */
function countIdleMinute({ page, count }: Counted): Promise<number> {
  return count(() => page.waitForTimeout(MINUTE_MS), true);
}

/**
 * Has the teacher start a contest, and counts the projector's requests to show it, leaving out
 * polls.
 */
async function countUpdate(projector: Page, { teacher, path, classId }: Room): Promise<number> {
  const addresses: string[] = [];
  projector.on("request", (request) => addresses.push(request.url()));
  await sendForm(teacher, path, "startContest", { classId });
  await expect(projector.getByRole("timer")).toBeVisible();
  return addresses.filter((url) => !STATIC_FILE.test(url) && !url.includes("/pulse/")).length;
}

/**
 * Gives the mean number of requests in a classic game, from "Play" to the result, dividing at every
 * turn.
 */
async function countGames({ page, count }: Counted): Promise<number> {
  await page.goto("/");
  const requests = await count(async () => {
    for (let game = 0; game < GAMES; game++) {
      await press(page, game === 0 ? "Play" : "Play again");
      await expect(page.getByRole("button", { name: "Resign" })).toBeVisible();
      await playToEnd(page);
    }
  });
  return requests / GAMES;
}

/**
 * Gives the mean number of requests in a game of the default task, going first and dividing at
 * every turn.
 */
async function countTaskGames(
  { teacher, path, classId }: Room,
  { page, count }: Counted,
): Promise<number> {
  await sendForm(teacher, `${path}/tasks/new`, "setTask", { classId, ...USUAL_TASK, wins: "10" });
  await page.goto("/");
  const requests = await count(async () => {
    for (let game = 0; game < GAMES; game++) {
      await page.getByRole("button", { name: /^(Play|Next game|Start a new run)$/ }).click();
      await press(page, "I go first");
      await playToEnd(page);
    }
  });
  return requests / GAMES;
}

/**
 * Has the teacher join their own class and play a match against the pupil. Gives the mean number of
 * requests per player.
 */
async function countMatch(
  { teacher, path, classId, code }: Room,
  one: Counted,
  other: Counted,
): Promise<number> {
  await sendForm(teacher, "/join", "join", { code, name: "Bea", arrival: "account" });
  await sendForm(teacher, path, "startTournament", { classId, preset: "classic" });
  for (const { page } of [one, other]) {
    await page.goto(`${path}/tournament`);
    await press(page, "Ready");
    await expect(page.getByText("You are ready.")).toBeVisible();
  }
  const playing = [one, other].map(({ page, count }, seat) =>
    count(() => playMatch(page, seat === 0 ? "/" : "-")),
  );
  await sendForm(teacher, path, "nextRound", { classId, id: "1", round: "0" });
  return sumOf(await Promise.all(playing)) / 2;
}

/** Plays one side of a match with one key, thinking before every turn. */
async function playMatch(page: Page, key: string): Promise<void> {
  const button = page.getByRole("button", {
    name: /^(I go first|Next game|Divide by.*)$/,
    disabled: false,
  });
  const review = page.getByRole("link", { name: "Review" });
  for (;;) {
    await expect(button.or(review)).toBeVisible({ timeout: MINUTE_MS });
    if (await review.isVisible()) return;
    await page.waitForTimeout(THOUGHT_MS);
    const isMove = await page.getByRole("button", { name: /^Divide by/ }).isVisible();
    await (isMove
      ? page.keyboard.press(key, { delay: KEY_HELD_MS })
      : button.click({ delay: KEY_HELD_MS }));
  }
}

/** Plays a duel at a person's pace, and writes how many requests it made and how long it took. */
async function countDuel(host: Counted, friend: Counted): Promise<string> {
  await friend.page.goto("about:blank");
  const began = Date.now();
  let byFriend = 0;
  const byHost = await host.count(async () => {
    await host.page.goto("/duel");
    await press(host.page, "Create link");
    await host.page.waitForTimeout(ACCEPTED_AFTER_MS);
    byFriend = await friend.count(() => acceptAndPlay(friend.page, host.page));
  });
  const seconds = (Date.now() - began) / 1000;
  return `${byHost + byFriend}, over ${seconds.toFixed(0)} s`;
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

/** Starts a sprint and repeats one answer until the server has scored the run. */
async function playSprint(page: Page): Promise<void> {
  await press(page, "Start");
  const result = page.getByText(/Personal best|is in the contest/);
  while (!(await result.isVisible())) await page.keyboard.press("0", { delay: KEY_HELD_MS });
}
