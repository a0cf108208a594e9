import { startRelay } from "../../scripts/harness/relay";
import { workerIsReady } from "../../scripts/harness/worker";
import { audit, button, expect, follow, hydrated, link, test } from "../support/browser";

const WALL = { viewport: { width: 1024, height: 768 } };
const PHONE = { width: 320, height: 640 };
const main = (page) => page.getByRole("main");
const question = (page) => page.getByRole("heading", { level: 1 });
const verdict = (page) => main(page).getByRole("status");

test("a teacher with no account begins the first lesson, and stores nothing", async ({
  device,
}) => {
  const page = await device(WALL);
  await page.goto("/teach");
  await follow(page, "Start the first lesson");
  await expect(question(page)).toHaveText(/which move|go first/i);
  await expect(page.getByRole("banner")).toBeHidden();
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
  await page.setViewportSize(PHONE);
  await audit(page);
});

test("a number is marked by the mouse, and its mark lasts to the lesson's next step", async ({
  device,
}) => {
  const page = await device(WALL);
  await page.goto("/teach");
  await link(page, "Open the grid").first().click();
  await button(page, "6, unmarked").click();
  await button(page, "8, unmarked").hover();
  await page.getByRole("button", { name: "B Losing" }).click();
  await expect(page).toHaveURL(/marks=_____l$/);
  await follow(page, "Lessons");
  await link(page, "Open the grid").nth(1).click();
  await expect(button(page, "6, losing")).toBeVisible();
});

test("a clicker plays a game against the computer, which waits to be asked", async ({ device }) => {
  const page = await device(WALL);
  await page.goto("/board?start=4&first=you");
  await hydrated(page);
  await page.keyboard.press("PageDown");
  await expect(question(page)).toHaveText("What will the computer do?");
  await expect(verdict(page)).toBeEmpty();
  await button(page, "Was it right?").click();
  await expect(verdict(page)).toContainText(/No\. From 4, .÷2 → 2. would have won/);
  await page.keyboard.press("Space");
  await expect(main(page)).toContainText("Position is: 2");
  await expect(verdict(page)).toBeEmpty();

  await page.keyboard.press("PageUp");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("b");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/moves=d[d1]/);
  await page.reload();
  await hydrated(page);
  await page.getByRole("button", { name: /Subtract 1/ }).click();
  await expect(question(page)).toHaveText("The class wins!");
  await button(page, "Next game").click();
  await expect(main(page)).toContainText("Class 1 Computer 0");
});

test("with no network, the grid is marked together, and checked only when asked", async ({
  device,
  baseURL,
}) => {
  const network = await startRelay(baseURL);
  const page = await device({ ...WALL, serviceWorkers: "allow", baseURL: network.url });
  await page.goto("/privacy");
  await workerIsReady(page);
  network.set("down");
  await page.goto("/board?view=grid");
  const winning = page.getByRole("button", { name: "A Winning" });
  await winning.click();
  await winning.click();
  await expect(page).toHaveURL(/marks=ww/);
  await page.reload();
  await expect(button(page, "2, winning")).toBeVisible();
  await expect(verdict(page)).toBeEmpty();
  await button(page, "Check the marks").click();
  await expect(verdict(page)).toHaveText("Look again at: 2");
  await button(page, "12, unmarked").hover();
  await expect(main(page)).toContainText(/12.*11.*6/);
  await page.setViewportSize(PHONE);
  await audit(page);
});
