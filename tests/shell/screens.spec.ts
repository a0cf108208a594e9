import {
  button,
  expect,
  hydrated,
  interceptAction,
  link,
  moves,
  openLongGame,
  pressMove,
  settled,
  status,
  subtract,
  test,
} from "../support/browser";
import { translate } from "../support/translator";

const press = (page, name) => page.getByRole("button", { name }).click();

test("a translated board stays alive and current", async ({ page }) => {
  await page.goto("/practice?start=12&opponent=friend");
  await settled(page);
  await page.evaluate(translate);
  await press(page, /copy link/i);
  for (const [player, position] of [
    [2, 6],
    [1, 3],
    [2, 1],
  ]) {
    await press(page, /^divide/i);
    await expect(status(page)).toHaveText(`Player ${player}'S TURN. POSITION IS: ${position}`);
  }
  await press(page, /^divide/i);
  await expect(status(page)).toContainText("CONGRATULATIONS, Player 2! YOU WIN!");
  await press(page, /undo/i);
  await expect(status(page)).toHaveText("Player 2'S TURN. POSITION IS: 1");
});

test("translated pages keep up, and leave names as they are", async ({ page, name }) => {
  await page.goto("/learn");
  await hydrated(page);
  await page.evaluate(translate);
  for (const [mark, next] of [
    [/^winning/i, 2],
    [/^losing/i, 3],
  ]) {
    await press(page, mark);
    await expect(page.locator("p", { hasText: /winning or losing\?/i })).toHaveText(
      `IS ${next} WINNING OR LOSING?`,
    );
  }
  await page.goto("/");
  await hydrated(page);
  await page.evaluate(translate);
  await press(page, /^play$/i);
  await expect(status(page)).toContainText(`${name}'S TURN. POSITION IS:`);
});

test("sideways, the number and the move buttons are on screen", async ({ page }) => {
  await page.setViewportSize({ width: 750, height: 342 });
  for (const game of ["start=100", "start=9&start=8&start=7&subtract=1&subtract=2&subtract=3"]) {
    await page.goto(`/practice?${game}`);
    for (const part of [
      status(page),
      subtract(page),
      page.getByRole("button", { name: /^Divide/ }),
    ]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
  }
});

test("in forced colours, buttons keep an edge and the current link a mark", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("/practice");
  await expect(subtract(page)).toHaveCSS("border-top-width", "2px");
  await page.goto("/leaderboard");
  await expect(link(page, "Classic")).toHaveCSS("outline-style", "solid");
});

test("the keys work after a click on the margin", async ({ page, name }) => {
  await openLongGame(page);
  await page.mouse.click(2, 400);
  await pressMove(page, "-");
  await expect(moves(page).first()).toContainText(name);
});

test("at 320 px, a review of large heaps keeps its names whole and its labels apart", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(
    `/practice/review?start=9999&start=1234&start=888&opponent=friend&moves=111111${"d".repeat(14)}${"bd".repeat(11)}${"cd".repeat(10)}`,
  );
  const cut = await page
    .locator("bdi")
    .evaluateAll((all) => all.map((name) => name.scrollWidth > name.clientWidth));
  expect(new Set(cut)).toEqual(new Set([false]));
  const boxes = await page
    .locator("svg g text")
    .evaluateAll((all) =>
      all
        .filter((text) => /\d/.test(text.textContent))
        .map((text) => text.getBoundingClientRect().toJSON()),
    );
  expect(boxes.length).toBeGreaterThan(4);
  expect(boxes.filter((box, index) => box.right > boxes[index + 1]?.left)).toEqual([]);
});

test("with large text, the navigation and a header's error stay on screen", async ({
  page,
  name,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.addStyleTag({ content: "html { font-size: 150% }" });
  await hydrated(page);
  await button(page, "Menu").click();
  await page.route("**/*", (route) => route.abort());
  await press(page, "Sign out");
  await page.getByRole("banner").getByRole("alert").scrollIntoViewIfNeeded();
  await expect(page.getByRole("banner").getByRole("alert")).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole("banner")).toContainText(name);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("at 320 px the header is one row of 44 px targets, and its menu covers the board without moving it", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/practice?start=30&start=9&opponent=friend&moves=bd");
  await expect(page.locator("[data-last-move]")).toHaveText("Player 1÷2Heap 2: 9 → 4");
  for (const part of [
    page.locator("[data-last-move]"),
    subtract(page),
    link(page, "Leaderboard"),
    link(page, "Sign in"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  const before = await subtract(page).boundingBox();
  await button(page, "Menu").click();
  await expect(link(page, "Daily set")).toBeVisible();
  const sizes = await page
    .getByRole("banner")
    .locator("a:visible, button:visible")
    .evaluateAll((all) =>
      all.map(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight)),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(60);
  expect(await subtract(page).boundingBox()).toEqual(before);
  await page.keyboard.press("Escape");
  await expect(link(page, "Daily set")).toBeHidden();
});

test("a link shows that it was pressed, changes the page in place, and gets past a move that hangs", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => request.url().includes("_rsc") && fetched.push(request.url()));
  await openLongGame(page);
  await page.evaluate(() => (window.sameDocument = true));
  await interceptAction(page, () => {});
  await page.keyboard.press("-");
  let release;
  await page.route("**/leaderboard?*", (route) => void (release = () => route.continue()));
  await link(page, "Leaderboard").hover();
  expect(fetched).toEqual([]);
  await link(page, "Leaderboard").click();
  await expect(page.locator("[data-pending]")).toBeVisible();
  await expect.poll(() => release).toBeDefined();
  await release();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Leaderboard");
  expect(await page.evaluate(() => window.sameDocument)).toBe(true);
});

test("on a phone, the learning grid's question and its answer stay in view above a long grid", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("/learn?to=100");
  await expect(button(page, "Losing")).toBeInViewport({ ratio: 1 });
  await expect(status(page)).toBeInViewport({ ratio: 0.9 });
});

test("sideways, the main button of each page is on the first screen", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 340 });
  for (const [path, name] of [
    ["/", "Play"],
    ["/daily", "Play"],
    ["/ladder", "Play"],
    ["/learn", "Losing"],
    ["/practice?start=5&moves=11111", "Play again"],
  ]) {
    await page.goto(path);
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  }
});
