import {
  alert,
  audit,
  button,
  expect,
  followInMenu,
  hydrated,
  interceptAction,
  link,
  moves,
  openLongGame,
  pressInMenu,
  pressMove,
  status,
  test,
} from "../support/browser";

const NARROW = { width: 320, height: 568 };

/** Presses twice, from the top of the page, and expects a message in view and newly drawn each time. */
async function expectAnsweredTwice(page, message, press) {
  for (const time of ["first", "second"]) {
    await page.evaluate(() => scrollTo(0, 0));
    await press();
    const fresh = message.and(page.locator(":not([data-seen])"));
    await expect(fresh, `the ${time} time`).toBeInViewport({ ratio: 1 });
    await fresh.evaluate((element) => element.setAttribute("data-seen", ""));
  }
}

/** Says whether the focused control is what is drawn at its own centre. */
function focusIsUncovered(page) {
  return page.evaluate(() => {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    return document.activeElement.contains(
      document.elementFromPoint(x + width / 2, y + height / 2),
    );
  });
}

/** Makes a move in practice, and waits until the address has it. */
async function move(page) {
  await pressMove(page, "-");
  await expect(page).toHaveURL(/moves=/);
}

async function expectNewGame(page) {
  await expect(moves(page)).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Board" })).toBeFocused();
}

test("practice: the form starts the same game again, and Back finds the last", async ({ page }) => {
  await page.goto("/practice?start=40&opponent=friend");
  for (const last of [false, true]) {
    await button(page, "Change game").press("Enter");
    await button(page, "Start game").press("Enter");
    await expectNewGame(page);
    if (!last) await move(page);
  }
  await page.goBack();
  await expect(status(page)).toHaveText("Player 2's turn. Position is: 39");
  await page.goForward();
  await expect(status(page)).toHaveText("Player 1's turn. Position is: 40");
});

test("practice: a preset and the menu start a game at every press", async ({ page }) => {
  await page.goto("/practice?start=12&opponent=friend");
  await expectNewGame(page);
  await move(page);
  await button(page, "Change game").press("Enter");
  await link(page, "Two players, one device").press("Enter");
  await expectNewGame(page);
  for (let press = 1; press <= 3; press++) {
    const board = page.getByRole("region", { name: "Board" });
    await board.evaluate((element) => element.setAttribute("data-seen", ""));
    await pressInMenu(page, "Practice");
    await expect(page.locator("[data-seen]")).toHaveCount(0);
    await expect(page).toHaveURL(/start=\d+&drawn=1$/);
  }
});

test("a form's refusal comes into view, the second time too", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("/duel");
  await hydrated(page);
  await expectAnsweredTwice(page, alert(page), async () => {
    await interceptAction(page, (route) => route.abort());
    await button(page, "Create link").click();
  });
  await page.setViewportSize(NARROW);
  await page.goto("/practice?start=5&start=&start=abc");
  await hydrated(page);
  await expectAnsweredTwice(page, alert(page), async () => {
    await alert(page).evaluate((element) => element.setAttribute("data-seen", ""));
    await page.getByLabel("Loses").focus();
    await button(page, "Start game").press("Enter");
  });
});

test("a board's notice comes into view, the second time too", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await page.goto("/practice?start=2&subtract=1&subtract=3");
  await expectNewGame(page);
  const cannot = page.getByText("You can't subtract 3 from 2.");
  await expectAnsweredTwice(page, cannot, () => page.keyboard.press("3"));
  await openLongGame(page);
  await expectAnsweredTwice(page, alert(page), async () => {
    await interceptAction(page, (route) => route.abort());
    await page.keyboard.press("-");
  });
  await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
});

test("learn: keys mark from anywhere, focus stays in sight, and clearing asks", async ({
  page,
}) => {
  await page.goto("/practice");
  await expectNewGame(page);
  await followInMenu(page, "Work it out");
  await expect(button(page, "1, unmarked")).toBeVisible();
  await page.keyboard.press("w");
  await expect(button(page, "1, winning")).toBeVisible();
  await page.setViewportSize(NARROW);
  await page.getByRole("heading", { level: 1 }).click();
  await expectAnsweredTwice(page, page.getByText("Not quite."), () => page.keyboard.press("w"));
  await button(page, "2, unmarked").focus();
  for (const name of ["Winning", "Losing", "Go on to 64", "Clear marks"]) {
    await page.keyboard.press("Tab");
    await expect(button(page, name)).toBeFocused();
    await expect.poll(() => focusIsUncovered(page), name).toBe(true);
  }
  await page.keyboard.press("Enter");
  await expect(button(page, "Keep them")).toBeFocused();
  await audit(page);
  for (const key of ["l", "Enter"]) await page.keyboard.press(key);
  await expect(button(page, "1, winning")).toBeVisible();
  await expect(button(page, "2, unmarked")).toBeVisible();
  await button(page, "Clear marks").press("Enter");
  await button(page, "Yes, clear them").press("Enter");
  await expect(button(page, "1, unmarked")).toBeVisible();
});
