import { addNames, joinRoom, openRoom } from "../../scripts/harness/classroom";
import { alert, audit, browseAs, button, expect, follow, hydrated, test } from "../support/browser";

const PHONE = { viewport: { width: 320, height: 640 } };
const CARD = /^\w{4}-\w{4}-\w{4}$/;
const main = (page) => page.getByRole("main");

test("a register's guesses wait for the teacher, and twelve cards take two sheets", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  await addNames(room, ["Leo R", ...[..."ABCDEFGHIJ"].map((initial) => `Sam ${initial}`)]);
  const page = await browseAs(device, room.teacher, { ...PHONE, colorScheme: "dark" });
  await page.goto(`${room.path}/add`);
  await hydrated(page);
  const names = page.getByLabel("Names", { exact: true });
  await names.fill("Ramos\tLeo\tOak\nWu\tKatherine (Kate)\tElm\nPoints\tEarned\t10");
  await button(page, "Add").click();
  await expect(alert(page)).toContainText("First choose which columns");
  await page.getByLabel("Column 1").selectOption("Surname");
  await page.getByLabel("Column 2").selectOption("First name");
  await page.getByLabel("Include line 3").uncheck();
  await expect(page.getByLabel("Pupil on line 2")).toHaveValue("Katherine Wu");
  await button(page, "Add").click();
  await expect(alert(page)).toContainText("may be a pupil who is already in the class");
  await audit(page);
  await page.getByLabel("The same as Leo R").check();
  await button(page, "Add").click();
  await expect(page.getByRole("heading", { name: "12 pupils" })).toBeVisible();

  await follow(page, "Add pupils");
  await names.fill("Leo Ramos");
  await expect(page.getByLabel("The same as Leo R")).toBeChecked();

  await page.goto(`${room.path}/cards`);
  await expect(page.getByText(CARD)).toHaveCount(12);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".card-sheets")).toHaveCSS("widows", "1");
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
  }
});

test("a second Jack doesn't become the first, and no window keeps a card after “Not you?”", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  const page = await browseAs(device, await joinRoom(room, "Jack"));
  const otherWindow = await page.context().newPage();
  await otherWindow.goto("/account");
  await expect(otherWindow.getByText(CARD)).toBeVisible();
  await page.goto("/join");
  await hydrated(page);
  await page.getByText("Someone else, or another class?").click();
  await page.getByLabel("Class code").fill(room.code);
  await page.getByLabel("Your name in this class").fill("Jack");
  await button(page, "Join").click();
  await expect(alert(page)).toContainText("already has that name");
  await button(page, "Not you?").first().click();
  await expect(otherWindow.getByText(CARD)).toHaveCount(0);
});

test("the wall shows what was started last, and the table keeps both its order and its leaderboard", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  await joinRoom(room, "Amir");
  const desk = await browseAs(device, room.teacher);
  const wall = await browseAs(device, room.teacher);
  await wall.goto(`${room.path}/screen?start=12`);
  await expect(main(wall)).toContainText("12");
  await desk.goto(room.path);
  await button(desk, "Start a contest").click();
  await expect(wall.getByRole("timer")).toBeVisible();
  await follow(desk, "Set a task");
  await button(desk, "Set task").click();
  await expect(main(wall)).toContainText("0 of 1 done");
  await main(wall).getByRole("link", { name: "Contest" }).click();
  await expect(wall.getByRole("timer")).toBeVisible();

  await desk.goto(`${room.path}/pupils`);
  await desk.evaluate(() => {
    window.wasUntitled = false;
    setInterval(() => (window.wasUntitled ||= document.title === ""));
  });
  for (const name of ["Ladder", "Games", "Sprint"]) {
    const before = desk.url();
    await main(desk).getByRole("link", { name, exact: true }).last().click();
    await desk.waitForURL((url) => url.href !== before);
    await expect(desk).toHaveTitle(/MARK/);
  }
  expect(Object.fromEntries(new URL(desk.url()).searchParams)).toMatchObject({
    board: "sprint",
    sort: "games",
  });
  for (const name of ["Amir", "Leaderboard", "Ladder"]) {
    await follow(desk, name);
    await expect(desk).toHaveTitle(/MARK/);
  }
  expect(await desk.evaluate("window.wasUntitled")).toBe(false);
});
