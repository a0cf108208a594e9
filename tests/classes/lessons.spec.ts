import { joinRoom, openRoom } from "../../scripts/harness/classroom";
import {
  doTask,
  gatherClass,
  playTournament,
  winAfterChoosing,
} from "../../scripts/harness/lesson";
import {
  alert,
  audit,
  browseAs,
  button,
  expect,
  follow,
  hydrated,
  link,
  readPosition,
  test,
} from "../support/browser";
import { answer } from "../support/sprint";

const PHONE = { viewport: { width: 320, height: 640 } };
const main = (page) => page.getByRole("main");
const banner = (page) => page.getByRole("complementary", { name: "From your class" });

async function giveUp(page) {
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
}

test("a task and a gentle contest reach a pupil on any page", async ({ baseURL, device }) => {
  const room = await openRoom(baseURL);
  const teacher = await browseAs(device, room.teacher, PHONE);
  const amir = await browseAs(device, await joinRoom(room, "Amir"), PHONE);
  await joinRoom(room, "Bea");
  await teacher.goto(room.path);
  await follow(teacher, "Set a task");
  await amir.goto("/practice?start=90");
  await teacher.getByLabel("Largest start").fill("5");
  await teacher.getByLabel("Other rules").check();
  await button(teacher, "Set task").click();
  await expect(alert(teacher)).toContainText("the same side wins");
  await audit(teacher);
  await teacher.getByLabel("Largest start").fill("12");
  await teacher.getByLabel("Wins in a row").fill("2");
  await expect(teacher.getByLabel("Title")).toHaveValue("Other rules, from 3 to 12");
  await teacher.getByLabel("Title").fill("Halves <b>");
  const board = await amir.getByRole("region", { name: "Board" }).boundingBox();
  await button(teacher, "Set task").click();
  await expect(main(teacher)).toContainText("0 of 2 done");

  await expect(banner(amir)).toContainText("You have a new task.");
  expect(await amir.getByRole("region", { name: "Board" }).boundingBox()).toEqual(board);
  await follow(amir, "See the task");
  await expect(banner(amir)).toBeHidden();
  await expect(main(amir)).toContainText("Halves <b>");
  await audit(amir);
  await amir.goto("/");
  await button(amir, "Play").click();
  await winAfterChoosing(amir);
  await button(amir, "Next game").click();
  await winAfterChoosing(amir);
  await expect(main(amir)).toContainText("Task done");
  await expect(main(teacher)).toContainText("1 of 2 done");
  await audit(teacher);
  await expect(teacher.getByRole("list", { name: "Not begun" })).toHaveText("Bea");

  await teacher.getByLabel("No lives").check();
  await button(teacher, "Start a contest").click();
  await expect(button(teacher, "End the contest")).toBeVisible();
  await audit(teacher);
  await follow(amir, "Enter the contest");
  await button(amir, "Start").click();
  for (const right of [false, false, false, true, true, true, false]) await answer(amir, right);
  await expect(main(amir)).toContainText("Points so far: 1");

  await follow(teacher, "See everyone, or change the task");
  await audit(teacher);
  await button(teacher, "Close task").click();
  await expect(main(teacher)).toContainText("This task is closed.");
});

test("a tournament: two rounds, a latecomer, a reload, a review and the podium", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  const wall = await browseAs(device, room.teacher, PHONE);
  const pupils = [];
  for (const name of ["Amir", "Bea", "Cy"]) {
    pupils.push(await browseAs(device, await joinRoom(room, name), PHONE));
  }
  const [amir, bea, cy] = pupils;
  await wall.goto(room.path);
  await hydrated(wall);
  await button(wall, "Start a tournament").click();
  await expect(main(wall)).toContainText("0 ready");
  await follow(wall, "Open the projector");
  for (const page of [amir, bea]) {
    await page.goto("/learn");
    await follow(page, "Take part");
    await button(page, "Ready").click();
    await expect(main(page)).toContainText("You are ready.");
  }
  await audit(amir);
  await button(wall, "Next round").click();
  await expect(amir.getByRole("heading", { name: "Round 1 · game 1 of 2" })).toBeVisible();
  await giveUp(bea);
  await button(amir, "Next game").click();
  const position = await readPosition(amir);
  await amir.reload();
  expect(await readPosition(amir)).toEqual(position);
  await audit(amir);

  await cy.goto(room.path);
  await follow(cy, "Go to the round");
  await button(cy, "Ready").click();
  await expect(main(cy)).toContainText("You are ready.");
  await follow(wall, "Review game 1");
  await audit(wall);
  await follow(wall, "Back");
  await button(wall, "Next round").click();
  await expect(wall.getByRole("heading", { name: "1 match is unfinished" })).toBeVisible();
  await button(wall, "Yes, start the next round").click();
  await expect(cy.getByRole("heading", { name: "Round 2 · game 1 of 2" })).toBeVisible();
  await expect(main(wall)).toContainText("0 of 2 matches finished");
  await audit(wall);
  await button(wall, "End the tournament").click();
  await button(wall, "Yes, end it").click();
  await expect(wall.getByRole("list", { name: "Podium" })).toContainText("Amir");
  await expect(amir.getByRole("heading", { name: "Tournament over" })).toBeFocused();
  for (const page of pupils) await expect(page).toHaveTitle("Tournament · MARK");
  await wall.goto(`${room.path}/history`);
  await follow(wall, "Classic MARK");
  await expect(wall.getByRole("heading", { name: "Round 2", exact: true })).toBeVisible();
  await audit(wall);
  await expect(main(wall)).toContainText("Cut short");
  await follow(wall, "Round 1");
  await expect(link(wall, "Round 1")).toBeFocused();
  await follow(wall, "Review game 1");
  await follow(wall, "Back");
  await expect(wall.getByRole("heading", { name: "Round 1", exact: true })).toBeInViewport();
  await expect(link(wall, "Round 2")).toBeVisible();
});

test("a pupil reads the rule only while the teacher shows it", async ({ baseURL, device }) => {
  const room = await openRoom(baseURL);
  const teacher = await browseAs(device, room.teacher, PHONE);
  const amir = await browseAs(device, await joinRoom(room, "Amir"), PHONE);
  const secret = amir.getByText("Your teacher will reveal the rule.").first();
  for (const path of ["/teach", "/teach/worksheet?answers=yes", "/learn"]) {
    await amir.goto(path);
    await expect(secret).toBeVisible();
    await expect(main(amir)).not.toContainText(/odd number of|2, 6, 8, 10/);
  }
  await audit(amir);
  await teacher.goto(room.path);
  await button(teacher, "Show the rule").click();
  await expect(main(amir)).toContainText(/odd number of zeros/);
  await button(teacher, "Hide the rule").click();
  await expect(secret).toBeVisible();
  await expect(main(amir)).not.toContainText(/odd number of zeros/);
});

test("the lessons set their tasks, and a worksheet is one page", async ({ baseURL, device }) => {
  const room = await openRoom(baseURL);
  const page = await browseAs(device, room.teacher, PHONE);
  const listening = [];
  page.on("request", (request) => request.url().includes("/api/listen") && listening.push(request));
  await page.goto("/");
  await follow(page, "Four lessons with MARK");
  await audit(page);
  await link(page, "Worksheet").nth(2).click();
  await follow(page, "Answer sheet");
  await expect(main(page)).toContainText("3, 6, 12, 15, 21, 24, 27, 30");
  await audit(page);
  await page.goto(
    "/teach/worksheet?subtract=1&subtract=2&subtract=3&subtract=4&divide=5&last=loses",
  );
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await page.goto("/teach");
  await follow(page, "A device each");
  await hydrated(page);
  expect(listening).toEqual([]);
  await button(page, "Set this task").nth(2).click();
  await expect(main(page)).toContainText("Starts are from 3 to 30.");
});

test("a whole lesson over plain HTTP, as on a teacher's laptop", async ({ baseURL, device }) => {
  test.slow();
  const options = { baseURL: baseURL.replace("127.0.0.1", "laptop.test"), serviceWorkers: "allow" };
  const lesson = await gatherClass(() => device(options));
  const { teacher, bea, path } = lesson;
  expect(await bea.evaluate(() => [isSecureContext, "serviceWorker" in navigator])).toEqual([
    false,
    false,
  ]);
  await doTask(lesson);
  await playTournament(lesson);

  await teacher.goto(path);
  await button(teacher, "Start a contest").click();
  await follow(bea, "Enter the contest");
  await button(bea, "Start").click();
  for (const right of [true, false, false, false]) await answer(bea, right);
  await teacher.goto(`${path}/screen`);
  await expect(main(teacher)).toContainText("1 of 2 finished");
  await teacher.goto(`${path}/pupils`);
  const download = teacher.waitForEvent("download");
  await teacher.locator("a[href*=workbook]").click();
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);
});
