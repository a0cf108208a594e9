import { answerTo } from "../../lib/sprint/run";
import {
  alert,
  audit,
  button,
  createClass,
  expect,
  follow,
  followInMenu,
  hydrated,
  interceptAction,
  link,
  pressInMenu,
  readPosition,
  status,
  test,
} from "../support/browser";
import { answer, KEYS } from "../support/sprint";

const heading = (page) => page.getByRole("heading", { level: 1 });
const timer = (page) => page.getByRole("timer");

async function begin(page, label) {
  await page.goto("/sprint");
  await hydrated(page);
  await button(page, label).click();
}

test("a guest sprints, the answers outlast a dropped connection, and it all shows in their progress", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await begin(page, "Start");
  await expect(status(page)).toContainText("Get ready");
  await interceptAction(page, (route) => route.abort());
  for (const right of [true, true, false, true, false]) await answer(page, right);
  const last = await answer(page, false);
  await expect(heading(page)).toHaveText("Score: 3");
  await expect(status(page)).toContainText(/A new best!Personal best: 3 You would rank: \d/);
  await expect(page.getByRole("link", { name: `Play out ${last} ` }).last()).toHaveAttribute(
    "href",
    `/practice?start=${last}&opponent=perfect&first=choose`,
  );
  await audit(page);
  await page.goto("/leaderboard?board=sprint");
  await expect(
    page.getByRole("row").filter({ hasText: "Guest" }).getByRole("cell").nth(2),
  ).toHaveText("3");
  await page.goto("/progress");
  await expect(page.getByRole("main")).toContainText(/Best sprint: 3 .*3 right, 3 wrong/);
});

test("a run carries on after a reload or Back, and sleep gives no extra time", async ({ page }) => {
  await page.clock.install();
  await begin(page, "Start");
  await expect(timer(page)).toBeVisible();
  await page.clock.fastForward(13_000);
  await answer(page, false);
  await answer(page, true);
  const position = await readPosition(page);
  await page.reload();
  await expect(page.getByRole("img", { name: "2 lives left" })).toBeVisible();
  expect(parseInt(await timer(page).textContent())).toBeLessThanOrEqual(50);
  await follow(page, "Leaderboard");
  await expect(link(page, "Carry on")).toBeVisible();
  await page.goBack();
  expect(await readPosition(page)).toEqual(position);
  await pressInMenu(page, "Sprint");
  await answer(page, true);
  await page.clock.setSystemTime(Date.now() + 120_000);
  await expect(heading(page)).toHaveText("Score: 2");
});

test("without the clock only the tab keeps the run, and a key held down is one answer", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await begin(page, "Without the clock");
  await audit(page);
  const key = KEYS[answerTo((await readPosition(page))[0])];
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
  await page.reload();
  await expect(page.getByRole("img", { name: "3 lives left" })).toBeVisible();
  for (let miss = 0; miss < 3; miss++) await answer(page, false);
  await expect(heading(page)).toHaveText("Score: 1");
  await expect(button(page, "Play again")).toHaveCSS("animation-duration", "1.2s");
  await page.getByRole("link", { name: "Play out" }).first().click();
  await page.waitForURL(/practice/);
  await page.goBack();
  await expect(heading(page)).toHaveText("Score: 1");
  await expect(link(page, "Sign in")).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
});

test("the header's Sprint leaves a result, and a run with no clock", async ({ page }) => {
  await page.clock.install();
  await begin(page, "Without the clock");
  await pressInMenu(page, "Sprint");
  await button(page, "Start").click();
  await expect(timer(page)).toHaveText(/s$/);
  await page.clock.fastForward(63_000);
  await expect(heading(page)).toHaveText("Score: 0");
  await pressInMenu(page, "Sprint");
  await expect(heading(page)).toHaveText("Sprint");
});

test("a run that was left is sent from another page, which says so until it arrives", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.clock.install();
  await begin(page, "Start");
  await answer(page, true);
  await follow(page, "Leaderboard");
  await cutActions(page);
  await page.clock.fastForward(64_000);
  await expect(link(page, "See the run")).toBeVisible();
  await audit(page);
  await follow(page, "See the run");
  await button(page, "Send now").click();
  await expect(status(page)).toContainText("That didn't get through either.");
  await button(page, "Play again").click();
  await page.clock.fastForward(15_000);
  await expect(status(page)).toContainText("it is now too late to count");
  await page.unrouteAll();
  await expect(status(page)).toContainText("A new best!");
  await expect(alert(page)).toHaveCount(0);
});

test("a run that the tab kept is sent from any page, and goes with its player", async ({
  page,
  name,
}) => {
  await begin(page, "Start");
  await expect(timer(page)).toBeVisible();
  await page.evaluate(() => {
    const run = JSON.parse(sessionStorage["sprint:in-play"]);
    sessionStorage.removeItem("sprint:in-play");
    sessionStorage["#result"] = JSON.stringify({ ...run, answers: "1dddd" });
    sessionStorage["unsent:sprint"] = sessionStorage["#result"];
  });
  const sent = page.waitForRequest((request) => request.postData()?.includes('"1dddd"'));
  await page.goto("/learn");
  await sent;
  await page.waitForFunction(() => !sessionStorage["unsent:sprint"]);
  await page.goto("/sprint#result");
  await expect(status(page)).toContainText("Personal best");
  await followInMenu(page, "Progress");
  await pressInMenu(page, "Sign out");
  await expect(link(page, "Sign in")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/sign-in/);
  await page.goBack();
  await expect(heading(page)).toHaveText("Sprint");
  await expect(page.getByRole("banner")).not.toContainText(name);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test("a contest's entry outlasts a lost reply, a closed tab and the contest's end, and its result hears of the next", async ({
  page,
  name,
  device,
}) => {
  const code = await createClass(page, `${name}'s class`);
  const pupil = await device();
  await pupil.goto(`/join/${code}`);
  await hydrated(pupil);
  await pupil.getByLabel("Your name in this class").fill("Amir");
  await button(pupil, "Join").click();
  await pupil.waitForURL(/classes\/\d+$/);
  await pupil.goto(`${pupil.url()}/contest`);
  await expect(pupil.getByRole("main")).toContainText("No contest has started yet.");
  await button(page, "Start a contest").click();
  await expect(button(page, "End the contest")).toBeVisible();
  await pupil.reload();
  await hydrated(pupil);
  await interceptAction(pupil, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(pupil, "Start").click();
  await expect(alert(pupil)).toContainText("Your clock may be running");
  await button(page, "End the contest").click();
  await pupil.reload();
  await hydrated(pupil);
  await button(pupil, "Carry on").click();
  await answer(pupil, false);
  await pupil.reload();
  await expect(pupil.getByRole("img", { name: "2 lives left" })).toBeVisible();

  const tab = await pupil.context().newPage();
  await tab.goto(pupil.url().replace("/contest", ""));
  await pupil.close();
  await expect(tab.getByRole("main")).toContainText("Your run is still going");
  await follow(tab, "Carry on");
  await expect(tab.getByRole("main")).toContainText("after your last wrong answer");
  await button(tab, "Carry on").click();
  await expect(heading(tab)).toHaveText("Contest");
  await pressInMenu(tab, "Sprint");
  await expect(link(tab, "Back to the contest")).toBeVisible();
  await expect(tab.getByText("Your contest run's clock is still running.")).toBeVisible();
  await expect(button(tab, "Start")).toHaveCount(0);
  await follow(tab, "Back to the contest");
  await expect(tab.getByRole("img", { name: "2 lives left" })).toBeVisible();
  for (let miss = 0; miss < 2; miss++) await answer(tab, false);
  await expect(status(tab).first()).toHaveText("Your score is in the contest.");

  await button(page, "Start a contest").click();
  await expect(button(tab, "Start")).toBeVisible({ timeout: 15_000 });
  await expect(tab).toHaveURL(/#result$/);
  await tab.setViewportSize({ width: 320, height: 640 });
  await audit(tab);
  await button(tab, "Start").click();
  for (let miss = 0; miss < 3; miss++) await answer(tab, false);
  await expect(status(tab).first()).toHaveText("Your score is in the contest.");
  await expect(button(tab, "Start")).toHaveCount(0);
});

/** Makes every call to a server action fail. */
function cutActions(page) {
  return page.route("**/*", (route) =>
    route.request().headers()["next-action"] ? route.abort() : route.fallback(),
  );
}
