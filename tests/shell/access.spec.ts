import {
  audit,
  button,
  enter,
  expect,
  freshName,
  openLongGame,
  pressMove,
  resign,
  test,
} from "../support/browser";

const PUBLIC_PAGES = [
  "/",
  "/sign-in",
  "/sign-up",
  "/recover",
  "/leaderboard",
  "/nowhere",
  "/learn",
  "/learn?subtract=1&subtract=4&divide=3&last=loses&to=100",
  "/ladder",
  "/daily",
  "/sprint",
  "/classes",
  "/privacy",
  "/practice?start=9999&start=20&start=3&subtract=1&subtract=2&subtract=3&subtract=4&moves=1b2",
  "/practice?start=abc",
  "/practice?start=2&moves=11",
  "/practice/review?start=12&moves=11dd11",
];
const PLAYER_PAGES = [
  "/",
  "/games",
  "/progress",
  "/account",
  "/ladder",
  "/daily",
  "/leaderboard?board=today",
  "/admin",
  "/leaderboard",
];

for (const colorScheme of ["light", "dark"]) {
  test.describe(`${colorScheme}, 320 px wide: no axe violation and no sideways scrolling`, () => {
    test.use({ colorScheme, viewport: { width: 320, height: 640 } });

    test("signed out", async ({ page }) => {
      for (const path of PUBLIC_PAGES) {
        await page.goto(path);
        await audit(page);
      }
      await page.goto("/practice?start=100&last=loses");
      await button(page, "Change game").click();
      await audit(page);
      await page.keyboard.press("Escape");
      await button(page, "Menu").click();
      await audit(page);
    });

    test("signed in, with a very wide name", async ({ page }) => {
      await enter(page, "/sign-up", `${"龘".repeat(14)}${freshName().slice(-10)}`);
      await openLongGame(page);
      await pressMove(page, "-");
      await audit(page);
      await button(page, "Resign").click();
      await audit(page);
      await page.keyboard.press("Escape");
      await resign(page);
      await audit(page);
      await page.goto(`${page.url()}/review`);
      await audit(page);
      await openLongGame(page);
      await page.goto("/daily");
      await button(page, "Play").click();
      await expect(button(page, "I go first")).toBeVisible();
      await audit(page);
      await resign(page);
      for (const path of PLAYER_PAGES) {
        await page.goto(path);
        await audit(page);
      }
    });
  });
}
