import { joinRoom, openRoom, readCards } from "../../scripts/harness/classroom";
import { startRelay } from "../../scripts/harness/relay";
import { practiseOffline, readCaches, workerIsReady } from "../../scripts/harness/worker";
import {
  audit,
  browseAs,
  button,
  enter,
  expect,
  follow,
  freshName,
  hydrated,
  link,
  moves,
  openLongGame,
  status,
  subtract,
  test,
} from "../support/browser";
import { answer } from "../support/sprint";

const WITH_WORKER = { serviceWorkers: "allow", viewport: { width: 320, height: 640 } };
const heading = (page) => page.getByRole("heading", { level: 1 });

/** Visits the site once, by a network that the test can cut. */
async function visitOnce(device, baseURL, options) {
  const network = await startRelay(baseURL);
  const page = await device({ ...WITH_WORKER, baseURL: network.url, ...options });
  await page.goto("/privacy");
  await workerIsReady(page);
  return { page, network };
}

test("after one visit, practice, its review, the grid and the sprint work with no network", async ({
  device,
  baseURL,
}) => {
  const { page, network } = await visitOnce(device, baseURL);
  network.set("down");
  await page.goto("/leaderboard?board=week");
  await expect(heading(page)).toHaveText("No connection");
  await expect(page).toHaveTitle("No connection · MARK");
  await audit(page);
  await follow(page, "Work it out");
  await button(page, "Winning").click();
  await page.reload();
  await expect(button(page, "1, winning")).toBeVisible();

  await practiseOffline(page);
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(page.getByText("A winning move: divide by 2")).toBeVisible();
  await button(page, "Notes").click();
  await button(page, "2, unmarked").click();
  await subtract(page).click();
  await expect(page).toHaveURL(/moves=1/);
  await page.reload();
  await expect(status(page)).toContainText("Position is: 11");
  await button(page, "Change game").click();
  await page.getByLabel("Start", { exact: true }).fill("1");
  await button(page, "Start game").click();
  await expect(status(page)).toContainText(/Position is: 1$/);
  await subtract(page).click();
  await follow(page, "Review");
  await expect(link(page, "Retry from here")).toBeVisible();

  await follow(page, "MARK");
  await follow(page, "Sprint without the clock");
  await expect(button(page, "Start")).toHaveCount(0);
  await button(page, "Without the clock").click();
  await answer(page, true);

  await page.goto("/leaderboard?board=week");
  await expect(heading(page)).toHaveText("No connection");
  const sprint = await page.context().newPage();
  await sprint.goto("/sprint");
  await expect(button(sprint, "Without the clock")).toBeVisible();
  network.set("up");
  await expect(heading(page)).toHaveText("Leaderboard");
  await expect(page).toHaveURL(/board=week/);
  await expect(button(sprint, "Start")).toBeVisible();
});

test("a network that hangs is soon taken for absent, in the visitor's language", async ({
  device,
  baseURL,
  problems,
}) => {
  const { page, network } = await visitOnce(device, baseURL, { locale: "de" });
  network.set("hanging");
  await link(page, "Rangliste").click();
  await expect(heading(page)).toHaveText("Keine Verbindung");
  await follow(page, "Üben");
  await expect(page.locator(".move", { hasText: ":2" })).toBeVisible();
  // Next says in the console that it is loading the link's page whole.
  expect(problems.splice(0).filter((text) => !text.includes("RSC payload"))).toEqual([]);
});

test("a link to the same page with other parameters isn't left pending by a lost network", async ({
  device,
  baseURL,
  problems,
}) => {
  const { page, network } = await visitOnce(device, baseURL);
  await follow(page, "Leaderboard");
  network.set("down");
  await link(page, "Week").click();
  await expect(heading(page)).toHaveText("No connection");
  expect(problems.splice(0).filter((text) => !text.includes("RSC payload"))).toEqual([]);
});

test("a move that is waiting to be sent outlasts the offline page", async ({ device, baseURL }) => {
  const { page, network } = await visitOnce(device, baseURL);
  await enter(page, "/sign-up", freshName());
  await openLongGame(page);
  network.set("down");
  await subtract(page).click();
  await expect(button(page, "Try again")).toBeVisible();
  await page.reload();
  await expect(heading(page)).toHaveText("No connection");
  network.set("up");
  await expect(moves(page)).toHaveCount(2);
});

test("so does a finished run", async ({ device, baseURL }) => {
  const { page, network } = await visitOnce(device, baseURL);
  await page.goto("/sprint");
  await hydrated(page);
  await button(page, "Start").click();
  await answer(page, true);
  network.set("down");
  for (let lives = 3; lives > 0; lives--) await answer(page, false);
  await expect(button(page, "Send now")).toBeVisible();
  await link(page, "Leaderboard").click();
  await expect(heading(page)).toHaveText("No connection");
  network.set("up");
  await expect(heading(page)).toHaveText("Leaderboard");
  await expect(async () => {
    await page.goto("/leaderboard?board=sprint");
    await expect(page.getByRole("region", { name: "Your place" })).toContainText("Your score: 1", {
      timeout: 2000,
    });
  }).toPass();
});

test("a page that was on its way as the worker took over is served by it too", async ({
  device,
}) => {
  const slow = await device(WITH_WORKER);
  const other = await slow.context().newPage();
  await slow.route("**/privacy", async (route) => {
    await other.goto("/");
    await workerIsReady(other);
    await route.continue();
  });
  await slow.goto("/privacy");
  await expect.poll(() => slow.evaluate("navigator.serviceWorker.controller !== null")).toBe(true);
});

test("a new worker takes over, though requests wake the old one as it stops", async ({
  device,
  baseURL,
}) => {
  const { page } = await visitOnce(device, baseURL);
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("/worker.js?language=fr");
    const requests = setInterval(() => fetch("/api/ping"), 4);
    await new Promise((installed) => installing.addEventListener("statechange", installed));
    setTimeout(() => clearInterval(requests), 200);
  });
  await expect
    .poll(() => page.evaluate("navigator.serviceWorker.controller.scriptURL"))
    .toContain("language=fr");
});

test("nothing about a person is cached, and a change of language replaces the page that is", async ({
  device,
  baseURL,
}) => {
  const room = await openRoom(baseURL);
  const page = await browseAs(device, await joinRoom(room, "Zebulon"), WITH_WORKER);
  const [card] = await readCards(room.teacher, room.path);
  await page.goto(room.path);
  await workerIsReady(page);
  await openLongGame(page);
  await page.goto("/account?lang=fr");
  const pages = async () =>
    (await readCaches(page)).filter(({ url }) => !url.includes("/_next/static/"));
  await expect.poll(async () => (await pages()).map(({ url }) => url.slice(-2))).toEqual(["fr"]);
  const [shell] = await pages();
  expect(shell.text).toContain("Pas de connexion");
  expect(shell.text).not.toMatch(/"ticket|[\da-f]{8}(-[\da-f]{4}){3}-|"topic/);
  const secrets = new RegExp(`Zebulon|${card.code}|${room.code}`);
  expect((await readCaches(page)).filter(({ text }) => secrets.test(text))).toEqual([]);
});

test("in an installed app, a download leaves the page where it is", async ({ page, name }) => {
  await page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => (query.includes("standalone") ? { matches: true } : real(query));
    navigator.share = async ({ files }) => {
      window.shared = `${files[0].name} ${await files[0].text()}`;
    };
  });
  await page.goto("/account", { waitUntil: "networkidle" });
  await link(page, "Download my data").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toMatch(new RegExp(`^mark-data.json.*${name}`, "s"));
  await page.route("**/export*", (route) => route.fulfill({ status: 503, body: "Down" }));
  await link(page, "Download my data").click();
  await expect(page.getByText("The server can't answer just now.")).toBeVisible();
  await expect(page).toHaveURL("/account");
});
