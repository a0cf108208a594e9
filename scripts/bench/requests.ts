import { chromium, expect, type Browser, type Page } from "@playwright/test";
import { playToEnd, settled } from "../harness/browser-play";
import { launchOptions } from "../harness/chromium";
import { openRoom } from "../harness/classroom";
import { sendForm } from "../harness/client";
import { report } from "./figures";
import { browseAs, type Site } from "./site";

/** A browser's page, and a way to count the requests that reach the app while it does something. */
type Counted = { page: Page; count: (work: () => Promise<unknown>) => Promise<number> };

// A lesson for thirty, as in docs/teaching.md: how often each pupil, or the teacher, does each thing.
const PUPILS: number = 30;
const EACH_PUPIL = { join: 1, game: 15, visit: 10, sprint: 3, contest: 1, minuteOnClassPage: 10 };
const TEACHER = { minuteOnProjector: 45, redraw: 150 };
const GAMES: number = 8;

/** Counts in Chromium what each part of a lesson asks of the app, and adds a lesson up; then a duel. */
export async function benchRequests(site: Site): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const { teacher, classId, path, code } = await openRoom(site.app.url);
  const [pupil, screen] = [
    await watch(browser, site, ""),
    await watch(browser, site, teacher.cookie),
  ];
  const { page, count } = pupil;
  const join = await count(async () => {
    await page.goto(`/join/${code}`, { waitUntil: "networkidle" });
    await page.getByLabel("Your name in this class").fill("Amir");
    await press(page, "Join");
    await page.waitForURL(path);
  });
  await screen.page.goto(`${path}/screen`);
  const [minuteOnClassPage, minuteOnProjector] = await Promise.all(
    [pupil, screen].map((who) => who.count(() => page.waitForTimeout(60_000))),
  );
  const redraw = await screen.count(async () => {
    await sendForm(teacher, path, "startContest", { classId });
    await expect(screen.page.getByRole("timer")).toBeVisible();
  });
  await page.getByRole("link", { name: "Enter the contest" }).click();
  const contest = 1 + (await count(() => sprint(page)));
  const visit = await count(() => page.goto("/sprint", { waitUntil: "networkidle" }));
  const figures = {
    join,
    visit,
    contest,
    sprint: await count(() => sprint(page)),
    game: await countGames(pupil),
    redraw,
    minuteOnClassPage: minuteOnClassPage!,
    minuteOnProjector: minuteOnProjector!,
  };
  report(
    "Requests",
    Object.entries(figures)
      .map(([what, requests]) => `${what} ${requests}`)
      .join(", "),
  );
  report(
    "Requests in a 45-minute lesson for thirty",
    (PUPILS * total(EACH_PUPIL, figures) + total(TEACHER, figures)).toFixed(0),
  );
  report("Requests in a duel of one game", await countDuel(pupil, screen));
  await browser.close();
}

/** Opens a page whose requests are counted, but for the static files that a CDN serves. */
async function watch(browser: Browser, { app }: Site, cookie: string): Promise<Counted> {
  const page = await browseAs(browser, { url: app.url, cookie });
  let requests = 0;
  page.on(
    "request",
    (request) => /\/_next\/|\.(svg|png|webmanifest)/.test(request.url()) || requests++,
  );
  /** Counts the requests that some work makes. */
  async function count(work: () => Promise<unknown>): Promise<number> {
    const before = requests;
    await work();
    return requests - before;
  }
  return { page, count };
}

/** Gives the average for a classic game, from "Play" to the result, dividing at every turn. */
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

/** Plays a duel that is accepted after 30 seconds, with 3 seconds' thought for each move, and sums it up. */
async function countDuel(host: Counted, friend: Counted): Promise<string> {
  let [byFriend, mover, other] = [0, friend.page, host.page];
  await friend.page.goto("about:blank");
  const began = Date.now();
  const byHost = await host.count(async () => {
    await host.page.goto("/duel");
    await press(host.page, "Create link");
    await host.page.waitForTimeout(30_000);
    byFriend = await friend.count(async () => {
      await friend.page.goto(host.page.url());
      for (const name of ["Accept", "I go first"]) await press(friend.page, name);
      for (let move = 0; !(await settled(mover)); move++, [mover, other] = [other, mover]) {
        await mover.waitForTimeout(3000);
        await mover.keyboard.press(move % 2 ? "-" : "/");
      }
    });
  });
  return `${byHost + byFriend}, over ${((Date.now() - began) / 1000).toFixed(0)} s`;
}

/** Starts a run and gives one answer over and over, until the server has scored it. */
async function sprint(page: Page): Promise<void> {
  await press(page, "Start");
  while (!(await page.getByText(/Personal best|is in the contest/).isVisible())) {
    await page.keyboard.press("0", { delay: 400 });
  }
}

/** Presses a button. */
function press(page: Page, name: string): Promise<void> {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Adds up the requests of doing each thing so many times. */
function total(times: Record<string, number>, requests: Record<string, number>): number {
  return Object.entries(times).reduce((sum, [what, count]) => sum + count * requests[what]!, 0);
}
