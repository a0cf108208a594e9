import {
  alert,
  button,
  expect,
  follow,
  interceptAction,
  link,
  moves,
  openLongGame,
  playToEnd,
  pressMove,
  readPosition,
  REAL_SPEED,
  resign,
  settled,
  status,
  subtract,
  test,
} from "../support/browser";

let start;
test.beforeEach(async ({ page, name }) => {
  start = await openLongGame(page);
  await expect(status(page)).toHaveText(`${name}'s turn. Position is: ${start}`);
});

/** Checks what the server holds, by loading the game afresh. */
async function expectStored(page, count) {
  await page.reload();
  await settled(page);
  await expect(moves(page)).toHaveCount(count);
}

test("the move shows before the server answers, and presses wait for the computer", async ({
  page,
}) => {
  let answer;
  await interceptAction(page, (route) => void (answer = () => route.continue()));
  await expect(subtract(page)).toHaveAccessibleName(new RegExp(`leaving ${start - 1}$`));
  await subtract(page).click();
  await expect(status(page)).toHaveText(`Computer's turn. Position is: ${start - 1}`);
  await expect(subtract(page)).toHaveAttribute("aria-disabled", "true");
  await page.keyboard.press("/");
  await expect.poll(() => answer).toBeDefined();
  await answer();
  await settled(page);
  await expect(subtract(page)).toBeFocused();
  await expectStored(page, 2);
});

test(
  "a double click is one move, even if the server answers in between",
  REAL_SPEED,
  async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const answered = page.waitForResponse((response) => response.request().method() === "POST");
    await subtract(page).click();
    await page.clock.runFor(100);
    await answered;
    await page.clock.runFor(300);
    await subtract(page).click({ force: true });
    await expect(moves(page)).toHaveCount(1);
    await page.clock.resume();
    await settled(page);
    await expectStored(page, 2);
  },
);

for (const key of ["-", "Enter"]) {
  test(`holding ${key} down is one move`, async ({ page }) => {
    await subtract(page).focus();
    await page.keyboard.down(key);
    await expect(moves(page)).toHaveCount(2);
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expectStored(page, 2);
  });
}

test("/ divides with Shift or from the number pad; shortcuts and other keys don't move", async ({
  page,
}) => {
  const press = (init) =>
    page.evaluate(
      (init) =>
        document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }),
        ),
      init,
    );
  expect(await press({ key: "-", ctrlKey: true })).toBe(true);
  expect(await press({ key: "-", metaKey: true })).toBe(true);
  await page.keyboard.press("x");
  await expect(page.getByText("Press - to subtract 1, or / to divide by 2.")).toBeVisible();
  await expect(moves(page)).toHaveCount(0);
  expect(await press({ key: "/", code: "Digit7", shiftKey: true })).toBe(false);
  await expect(moves(page)).toHaveCount(2);
  await pressMove(page, "NumpadDivide");
  await expect(moves(page).nth(0)).toContainText("chose to divide by 2.");
  await expect(moves(page).nth(2)).toContainText("chose to divide by 2.");
});

test("a stale tab stores nothing, shows the position and says why", async ({ page, device }) => {
  const stale = await device({ storageState: await page.context().storageState() });
  await stale.goto(page.url());
  await settled(stale);
  await pressMove(page, "-");
  await stale.keyboard.press("/");
  await expect(alert(stale)).toContainText("already moved on");
  expect(await readPosition(stale)).toEqual(await readPosition(page));
  await expectStored(page, 2);
});

test("Back and Forward show the current board and the current leaderboard", async ({
  page,
  name,
  device,
}) => {
  await pressMove(page, "-");
  await page.goBack();
  await expect(link(page, "Resume")).toBeVisible();
  await page.goForward();
  await expect(moves(page)).toHaveCount(2);

  const other = await device({ storageState: await page.context().storageState() });
  await other.goto(page.url());
  await follow(page, "Leaderboard");
  await expect(page).toHaveURL(/leaderboard/);
  await page.goBack();
  await settled(page);
  await resign(other);
  await page.goForward();
  await expect(page.getByRole("row").filter({ hasText: name })).toBeVisible();
  await page.goBack();
  await expect(status(page)).toContainText("You resigned.");
});

for (const [fault, handle] of Object.entries({
  "drops before the move is stored": (route) => route.abort(),
  "drops after the move is stored": (route) => route.fetch().then(() => route.abort()),
  "hangs before the move is stored": () => {},
  "hangs after the move is stored": (route) => route.fetch(),
})) {
  test(`the connection ${fault}`, async ({ page, name }) => {
    await page.clock.install();
    let handled = false;
    await interceptAction(page, async (route) => {
      await handle(route);
      handled = true;
    });
    await subtract(page).click();
    await expect.poll(() => handled).toBe(true);
    await page.clock.fastForward(9000);
    await expect(alert(page)).toContainText("didn't confirm your move", { timeout: 5000 });
    await expect(status(page)).toContainText(`${name}'s turn.`);
    await button(page, "Try again").click();
    await expect(moves(page)).toHaveCount(2);
    await settled(page);
    await expect(alert(page)).toHaveCount(0);
    await expectStored(page, 2);
  });
}

test("Resign asks first", async ({ page }) => {
  await button(page, "Resign").click();
  await page.keyboard.press("-");
  await button(page, "Keep playing").click();
  await expect(moves(page)).toHaveCount(0);
  await resign(page);
  await expect(page.getByRole("region", { name: "Board" })).toBeFocused();
});

test("on a phone nothing shifts, and Play again is clear of the move buttons", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const box = await subtract(page).boundingBox();
  expect(box.y + box.height).toBeLessThan(640);
  await pressMove(page, "/");
  expect(await subtract(page).boundingBox()).toEqual(box);
  await expect(subtract(page)).toHaveCSS("touch-action", "manipulation");
  await playToEnd(page);
  expect((await button(page, "Play again").boundingBox()).y).toBeGreaterThan(box.y + box.height);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(moves(page)).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Board" })).toBeFocused();
});
