import {
  alert,
  audit,
  button,
  expect,
  follow,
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

test("a visitor tries it at once, and is then invited to keep score", async ({ page }) => {
  await page.goto("/practice");
  await expect(status(page)).toContainText("Your turn. Position is: ");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("unranked");
  await playToEnd(page);
  await expect(button(page, "Play for a score")).toBeVisible();
  await button(page, "Play again").click();
  await expect(moves(page)).toHaveCount(0);
});

test(
  "friends play from 12, with hint and undo, and Back and a reload resume",
  REAL_SPEED,
  async ({ page }) => {
    await page.goto("/practice");
    await button(page, "Change game").click();
    await follow(page, "Two players, one device");
    await expect(status(page)).toHaveText("Player 1's turn. Position is: 12");
    await button(page, "Hint").click();
    await expect(page.getByText("A winning move: divide by 2, leaving 6")).toBeVisible();
    await page.getByRole("button", { name: /^Divide by 2/ }).dblclick();
    await settled(page);
    await follow(page, "Leaderboard");
    await expect(page).toHaveURL(/leaderboard/);
    await page.goBack();
    await expect(status(page)).toHaveText("Player 2's turn. Position is: 6");
    await page.reload();
    await expect(status(page)).toHaveText("Player 2's turn. Position is: 6");
    await button(page, "Undo").click();
    await expect(status(page)).toHaveText("Player 1's turn. Position is: 12");
    await expect(page).toHaveURL(/\/practice\?start=12&opponent=friend$/);
  },
);

test("own rules: the buttons, digits and arrows follow them", async ({ page }) => {
  await page.goto("/practice");
  await button(page, "Change game").click();
  await page.getByLabel("Start", { exact: true }).fill(" 012 ");
  await page.getByLabel("Heap 2").fill("1,000");
  await page.getByLabel("Two players").check();
  await page.getByRole("checkbox", { name: "2" }).check();
  await page.getByRole("radio", { name: "3" }).check();
  await button(page, "Start game").click();
  await expect(page.getByRole("button", { name: /^Subtract 2/ })).toBeVisible();
  await pressMove(page, "2");
  await page.keyboard.press("ArrowRight");
  await pressMove(page, "/");
  expect(await readPosition(page)).toEqual([10, 333]);
  await expect(moves(page).last()).toContainText("Player 2 chose to divide heap 2 by 3.");
});

test("a bad start is explained, and the form keeps it", async ({ page }) => {
  await page.goto("/practice?start=2.5&opponent=perfect");
  await expect(alert(page)).toContainText("whole number");
  await expect(page.getByLabel("Start", { exact: true })).toHaveValue("2.5");
  await expect(page.getByLabel("Perfect computer")).toBeChecked();
});

test("Copy link works over plain HTTP", async ({ page, baseURL }) => {
  const url = `${baseURL.replace("127.0.0.1", "class.test")}/practice?start=12&opponent=friend&moves=d`;
  await page.goto(url);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  await expect(button(page, "Copy link")).toBeFocused();
  await button(page, "Change game").click();
  await page.getByLabel("Heap 2").press("ControlOrMeta+v");
  await expect(page.getByLabel("Heap 2")).toHaveValue(url);
});

test("a review leads with the missed win, and retries it against the perfect computer", async ({
  page,
}) => {
  await page.goto("/practice?start=12&moves=11dd11");
  await follow(page, "Review");
  await expect(page.getByText("At 12, dividing by 2 to leave 6 would have won.")).toBeVisible();
  await expect(page.getByRole("img")).toContainText("✕");
  await follow(page, "Retry from here");
  await button(page, "I go first").click();
  await settled(page);
  await pressMove(page, "-");
  await expect(status(page)).toHaveText("Your turn. Position is: 10");
});

test("a ranked game has a review only once it is over", async ({ page, name }) => {
  await openLongGame(page);
  const board = page.url();
  await page.goto(`${board}/review`);
  await expect(page).toHaveURL(board);
  await expect(button(page, "Hint")).toHaveCount(0);
  await pressMove(page, "-");
  await resign(page);
  await follow(page, "Review");
  await expect(page.getByRole("listitem").first()).toContainText(`${name} chose to subtract 1.`);
});

test("learn: discovery comes before the answer", async ({ page }) => {
  await page.goto("/learn", { waitUntil: "networkidle" });
  const rule = page.getByText("odd number of zeros in binary");
  await button(page, "Losing").click();
  await expect(status(page)).toContainText("Not quite. From 1 you can leave 0");
  for (let number = 1; number <= 32; number++) {
    await expect(page.getByText(`Is ${number} winning or losing?`)).toBeVisible();
    await button(
      page,
      [2, 6, 8, 10, 14, 18, 22, 24, 26, 30, 32].includes(number) ? "Losing" : "Winning",
    ).click();
  }
  await expect(status(page)).toContainText("That is all 32.");
  await expect(rule).toBeHidden();
  await page.getByText("the rule behind MARK").click();
  await expect(rule).toBeVisible();
});

test("a hopeless game leads to its rules' grid, where keys mark numbers that outlast a visit", async ({
  page,
}) => {
  await page.goto("/practice/review?start=4&last=loses&moves=dd1");
  await follow(page, "Work it out");
  await button(page, "1, unmarked").click();
  for (const key of ["l", "w", "ArrowRight", "l"]) await page.keyboard.press(key);
  await expect(button(page, "5, unmarked")).toBeFocused();
  await button(page, "Go on to 64").click();
  await button(page, "Go on to 100").click();
  await expect(button(page, "100, unmarked")).toBeVisible();
  await follow(page, "Test it on the perfect computer");
  await expect(page.getByText("Reverse: reaching 0 loses")).toBeVisible();
  await expect(button(page, "I go first")).toBeVisible();
  await page.goBack();
  await expect(button(page, "4, losing")).toBeVisible();
  await page.reload();
  for (const name of ["1, losing", "2, winning", "3, unmarked"]) {
    await expect(button(page, name)).toBeVisible();
  }
});

test("the notes reach a large start and leave the number in view, and a result shows its path", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/practice?start=1000&opponent=friend");
  await button(page, "Notes").click();
  await button(page, "1,000, unmarked").click();
  await page.keyboard.press("/");
  for (const part of [
    button(page, "500, unmarked"),
    page.locator(".stage > span"),
    subtract(page),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.9 });
  }
  await audit(page);
  await button(page, "201–400").click();
  await expect(button(page, "400, unmarked")).toBeInViewport();

  await page.goto("/practice?start=12&moves=11dd11");
  await expect(page.getByRole("img", { name: /fall: 12, 11, 10, 5, 2, 1, 0/ })).toBeVisible();
  await expect(page.getByRole("figure")).toContainText(/Turning point: You 12 → 11/);
  await audit(page);
});
