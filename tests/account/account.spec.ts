import { readFileSync } from "node:fs";
import {
  alert,
  button,
  enter,
  expect,
  follow,
  freshName,
  link,
  moves,
  openLongGame,
  PASSWORD,
  pressMove,
  resign,
  submitCredentials,
  test,
} from "../support/browser";

const NEW_PASSWORD = "a different password";

async function secondDevice(device, name) {
  const page = await device();
  await enter(page, "/sign-in", name);
  await openLongGame(page);
  return page;
}

async function expectMoveRefused(page) {
  await page.keyboard.press("-");
  await expect(alert(page)).toContainText("no longer signed in");
  await expect(moves(page)).toHaveCount(0);
}

test("a new name reaches the leaderboard and other devices, and a right-to-left one stays put", async ({
  page,
  name,
  device,
}) => {
  const other = await secondDevice(device, name);
  await resign(other);
  const renamed = `محمد ${Date.now()}`;
  await page.getByRole("banner").getByRole("link", { name }).click();
  await page.getByLabel("New name").fill(renamed);
  await button(page, "Change name").click();
  await expect(page.getByRole("banner")).toContainText(renamed);
  await follow(other, "Leaderboard");
  await expect(other.getByRole("row").locator("bdi", { hasText: renamed })).toHaveCSS(
    "unicode-bidi",
    "isolate",
  );
  await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(other.getByRole("banner")).toContainText(renamed);
});

test("a new password ends other sign-ins, and not this one", async ({ page, name, device }) => {
  const other = await secondDevice(device, name);
  await page.goto("/account");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await button(page, "Change password").click();
  await expect(alert(page)).toContainText("Your password is changed");
  await expectMoveRefused(other);
  await other.getByRole("main").getByRole("link", { name: "Sign in" }).click();
  await submitCredentials(other, name, NEW_PASSWORD);
  await expect(other).toHaveURL(/\/play\/\d+$/);

  await button(page, "Sign out everywhere").click();
  await expect(page.getByText("Every other device is signed out.", { exact: true })).toBeVisible();
  await expectMoveRefused(other);
});

test("a recovery code, after one reminder, sets a new password", async ({ page, name, device }) => {
  await button(page, "Play").click();
  for (const game of [1, 2, 3]) {
    await resign(page);
    await expect(link(page, "create a recovery code")).toHaveCount(game === 3 ? 1 : 0);
    await (game === 3 ? link(page, "create a recovery code") : button(page, "Play again")).click();
  }
  await button(page, "Create a recovery code").click();
  const code = await page.getByRole("code").textContent();
  await openLongGame(page);

  const other = await device();
  await other.goto("/games");
  await follow(other, "Forgot your password?");
  await other.getByLabel("Name").fill(name);
  await other.getByLabel("Recovery code").fill(code);
  await other.getByLabel("New password").fill(NEW_PASSWORD);
  await button(other, "Set new password").click();
  await expect(alert(other)).toContainText(
    "Your new password is set. That recovery code is used up",
  );
  await follow(other, "Carry on to where you were going");
  await expect(other).toHaveURL(/games$/);
  await expectMoveRefused(page);
});

test("a player takes their data and leaves, and the old cookie is worth nothing", async ({
  page,
  name,
  device,
}) => {
  const other = await secondDevice(device, name);
  const start = await openLongGame(page);
  await pressMove(page, "-");
  await page.goto("/account");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download my data").click(),
  ]);
  const { games } = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(games.at(-1).moves[0]).toEqual({
    side: "player",
    heap: 0,
    step: 1,
    from: [start],
    to: [start - 1],
  });

  await page.getByLabel("Type your name to confirm").fill(name);
  await button(page, "Delete account").click();
  await expect(alert(page)).toHaveText("Your account is deleted.");
  await enter(page, "/sign-up", name);
  await other.goto("/account");
  await expect(other).toHaveURL(/\/sign-in/);
});

test("an admin unlocks the page, then renames, resets and removes a player", async ({
  page,
  name,
  device,
}) => {
  const pupil = await device();
  const rude = freshName();
  const polite = freshName();
  // On a busy machine, the page also warns that the database is far away.
  const notice = alert(page).filter({ hasNotText: "far away" });
  await enter(pupil, "/sign-up", rude);
  await page.goto("/admin");
  await page.getByLabel("Admin key").fill("the admin key of these tests");
  await button(page, "Unlock").click();
  await expect(page.getByRole("main")).toContainText(`${name} (you) (admin)`);
  await page.getByLabel("Find a player").fill(rude.toUpperCase());
  await button(page, "Find").click();
  await expect(page).toHaveURL(/q=/);
  await page.getByLabel("New name").fill(polite);
  await button(page, "Rename").click();
  await expect(page.getByRole("main")).toContainText(polite);
  await expect(notice).toContainText("Tell them the new name");
  // The same notice a second time is drawn anew, so that it is announced again.
  await notice.evaluate((element) => element.setAttribute("data-seen", ""));
  await page.getByLabel("New name").fill(polite);
  await button(page, "Rename").click();
  await expect(notice).not.toHaveAttribute("data-seen");
  await expect(notice).toBeInViewport();
  await button(page, "Hide").click();
  await expect(button(page, "Show")).toBeVisible();
  await pupil.goto("/account");
  await expect(pupil.getByText("has hidden you from the public leaderboards")).toBeVisible();
  await page.getByRole("link", { name: "List the hidden players" }).click();
  await expect(page.getByRole("heading", { name: "Hidden players" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(`${polite} (hidden)`);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Found" })).toBeVisible();

  await page.getByLabel("New password").fill(NEW_PASSWORD);
  await button(page, "Set password").click();
  await expect(page.getByText("The password is set")).toBeVisible();
  await enter(pupil, "/sign-in", polite, NEW_PASSWORD);
  expect(await page.content()).not.toContain("argon2");
  await page.getByRole("checkbox").check();
  await button(page, "Remove").click();
  await expect(page.getByText("The player is removed.")).toBeVisible();
  await button(page, "Lock").click();
  await expect(button(page, "Unlock")).toBeVisible();
  await pupil.reload();
  await expect(link(pupil, "Sign in")).toBeVisible();
});
