import {
  alert,
  button,
  enter,
  expect,
  follow,
  freshName,
  interceptAction,
  link,
  moves,
  openLongGame,
  PASSWORD,
  pressMove,
  REAL_SPEED,
  settled,
  status,
  submitCredentials,
  subtract,
  test,
} from "../support/browser";

/** Says whether a tap would reach a control, with its entrance wound on to so many milliseconds. */
function takesTapAt(control, time) {
  return control.evaluate((element, time) => {
    const [entrance] = element.getAnimations();
    entrance.currentTime = time;
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }, time);
}

test(
  "a control that appears or is uncovered lets taps by for half a second, but not keys",
  REAL_SPEED,
  async ({ page, name }) => {
    await openLongGame(page);
    await page.setViewportSize({ width: 360, height: 640 });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
    await page.reload();
    await settled(page);
    for (const count of [2, 4]) {
      expect(await takesTapAt(subtract(page), 450)).toBe(false);
      await pressMove(page, "-");
      await expect(moves(page)).toHaveCount(count);
      await expect(status(page)).toContainText(name);
      expect(await takesTapAt(subtract(page), 510)).toBe(true);
      await button(page, "Resign").press("Enter");
      await expect(page.locator(".move").first()).toHaveCSS("animation-name", "none");
      await page.keyboard.press("Escape");
    }
  },
);

test("a tab drawn for one player does nothing for the next, and shows who that is", async ({
  page,
  name,
  device,
}) => {
  await page.goto("/account");
  // The cookie changes with no word from another tab, as it does for a tab that was asleep.
  const elsewhere = await device();
  const other = freshName();
  await enter(elsewhere, "/sign-up", other);
  await page.context().addCookies(await elsewhere.context().cookies());
  await expect(page.getByRole("banner")).toContainText(name);
  await button(page, "Create a recovery code").click();
  await expect(alert(page)).toContainText("Someone else has signed in");
  await expect(page.getByRole("banner")).toContainText(other);
  await expect(page.getByRole("code")).toHaveCount(0);
});

test("ending sign-ins withdraws the code on screen, and tells other devices why", async ({
  page,
  name,
  device,
}) => {
  const other = await device();
  await enter(other, "/sign-in", name);
  await page.goto("/account");
  await button(page, "Create a recovery code").click();
  await expect(page.getByRole("code")).toBeVisible();
  await button(page, "Sign out everywhere").click();
  await expect(alert(page)).toHaveText(/Your recovery code is cancelled/);
  await expect(page.getByRole("code")).toHaveCount(0);
  await button(other, "Play").click();
  await expect(alert(other)).toContainText("no longer signed in");
  await expect(other.getByRole("banner")).not.toContainText(name);
});

test("when a reply is lost, a sign-up can be sent again, and a new password says what to try", async ({
  page,
  device,
}) => {
  const elsewhere = await device();
  const lose = async (route) => {
    await elsewhere.request.fetch(route.request());
    await route.abort();
  };
  await page.goto("/sign-up", { waitUntil: "networkidle" });
  await interceptAction(page, lose);
  await submitCredentials(page, freshName());
  await expect(alert(page)).toContainText("try again");
  await button(page, "Create account").click();
  await expect(page.getByRole("link", { name: /^Account:/ })).toBeVisible();
  await page.goto("/account", { waitUntil: "networkidle" });
  await interceptAction(page, (route) => route.abort());
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByLabel("New password").fill(PASSWORD);
  await button(page, "Change password").click();
  await expect(alert(page)).toContainText(/may have gone through.*try the new password/);
});

test("a different move after a lost reply is not blamed on another tab", async ({ page, name }) => {
  await openLongGame(page);
  await interceptAction(page, (route) => route.fetch().then(() => route.abort()));
  await subtract(page).click();
  await expect(button(page, "Try again")).toBeVisible();
  await page.keyboard.press("/");
  await expect(alert(page)).toContainText("Your earlier move had gone through");
  await expect(moves(page).first()).toContainText(`${name} chose to subtract 1`);
});

test("returning to a tab while the server is away keeps the board", async ({ page, name }) => {
  await openLongGame(page);
  await page.route("**/*", (route) => route.abort());
  await Promise.all([
    page.waitForEvent("requestfailed"),
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ]);
  await page.unrouteAll();
  await pressMove(page, "-");
  await expect(moves(page).first()).toContainText(name);
});

test("with cookies blocked, signing in names them", async ({ page }) => {
  await page.goto("/sign-up", { waitUntil: "networkidle" });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setDocumentCookieDisabled", { disabled: true });
  await submitCredentials(page, freshName());
  await expect(alert(page)).toContainText("blocks cookies");
});

test("the longest game's review is small, and leads to its earlier moves", async ({ page }) => {
  const response = await page.goto(
    `/practice/review?start=9999&opponent=friend&moves=${"1".repeat(9999)}`,
  );
  expect((await response.body()).length).toBeLessThan(600_000);
  await follow(page, "Earlier moves");
  await expect(link(page, "Retry move 9,800")).toBeVisible();
});
