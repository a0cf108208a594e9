import { joinRoom, openRoom } from "../../scripts/harness/classroom";
import {
  audit,
  browseAs,
  button,
  expect,
  follow,
  hydrated,
  moves,
  status,
  test,
} from "../support/browser";

const PHONE = { width: 320, height: 568 };
const main = (page) => page.getByRole("main");
const ready = (page) => page.getByRole("button", { name: /leaving/, disabled: false });

test("a newcomer is taught each new thing once, tries moves, loses for want of one, and sees why", async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto("/practice?start=32&yours=5d3&theirs=1d4&first=choose&opponent=friend");
  await expect(main(page)).toContainText("choose who starts");
  for (const hand of await page.getByRole("group").all()) {
    await expect(hand).toBeInViewport({ ratio: 1 });
  }
  await audit(page);

  await button(page, "Try moves").click();
  await button(page, "Divide by 4, leaving 8").click();
  await button(page, "Subtract 5, leaving 3").click();
  await expect(status(page)).toHaveText(/nothing counts.*Position is: 3/);
  await audit(page);
  await button(page, "Step back").click();
  await expect(status(page)).toContainText("Position is: 8");
  await button(page, "Back to the game").click();
  await expect(status(page)).toHaveText("Who goes first? Position is: 32");
  await expect(moves(page)).toHaveCount(0);

  await button(page, "I go first").click();
  await expect(main(page)).toContainText("Press a tile to");
  for (const [key, next, help] of [
    ["5", "Subtract 1, leaving 26", "stays turned over"],
    ["1", "Divide by 3, leaving 8", "Player 2 chose to subtract 1"],
    ["/", "Divide by 4, leaving 2", "all its tiles come back"],
    ["/", "Divide by 3, leaving 0", "can't take the number below 0"],
  ]) {
    await page.keyboard.press(key);
    await expect(button(page, next)).toBeEnabled();
    await expect(main(page)).toContainText(help);
  }
  await expect(button(page, "Subtract 5, too large")).toBeDisabled();
  await expect(page).toHaveURL(/moves=51d3d4/);
  await page.emulateMedia({ colorScheme: "dark" });
  await audit(page);

  await page.goto("/practice?start=11&yours=3d3&theirs=1d2d4&opponent=friend&moves=d3");
  await expect(ready(page)).toHaveCount(3);
  await expect(main(page)).not.toContainText("Press a tile to");
  await page.keyboard.press("/");
  await expect(main(page)).toContainText("Now press 2 or 4");
  await page.keyboard.press("2");
  await expect(status(page)).toContainText("No move from 1");

  await page.goto("/practice/review?start=9&yours=3d3&theirs=4d4&moves=d3d4");
  await expect(main(page)).toContainText("At 9, subtracting 3 to leave 6 would have won.");
  await audit(page);
  await expect(page.getByRole("group")).toContainText(
    /Why did it lose.*Computer chose to divide by 4/,
  );
});

test("a hand that is typed wrongly is named, and can be mended", async ({ page }) => {
  await page.goto("/practice?grade=2");
  await button(page, "Change game").click();
  await page.getByLabel("Your tiles").fill("-3 -7");
  await button(page, "Start game").click();
  await expect(main(page)).toContainText("There is no tile “-7”");
  await page.getByLabel("Your tiles").fill("-3, ÷5");
  await button(page, "Start game").click();
  await expect(page).toHaveURL(/yours=3d5/);
});

for (const offer of ["Grade 4", /^Several heaps/]) {
  test(`two friends take turns in a duel of ${offer}`, async ({ page, device }) => {
    await page.goto("/duel");
    await page.getByLabel(offer).check();
    await button(page, "Create link").click();
    await page.waitForURL(/duel\/./);
    const friend = await device();
    await friend.goto(page.url());
    await button(friend, "Accept").click();
    await button(friend, "I go first").click();
    // Dividing, or moving on a later heap, writes two characters in the log for one move.
    for (const [made, mover] of [friend, page, friend].entries()) {
      await expect(ready(mover).first()).toBeVisible();
      await mover.keyboard.press("ArrowRight");
      await ready(mover)
        .nth(made === 0 ? -1 : 0)
        .click();
      for (const each of [page, friend]) await expect(moves(each)).toHaveCount(made + 1);
    }
    await expect(
      ready(page)
        .first()
        .or(status(page).filter({ hasText: /win/ })),
    ).toBeVisible();
  });
}

test("a teacher sets a task of tiles, and prints its deals on one page", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  const pupil = await browseAs(device, await joinRoom(room, "Amir"));
  const teacher = await browseAs(device, room.teacher);
  await teacher.goto(`${room.path}/tasks/new`);
  await hydrated(teacher);
  await teacher.getByLabel("Tiles, grade 5").check();
  await expect(teacher.getByLabel("Smallest start")).toBeHidden();
  await button(teacher, "Set task").click();
  await expect(main(teacher)).toContainText("Tiles, grade 5");
  await expect(main(teacher)).toContainText("0 of 1 done");
  await pupil.goto(room.path);
  await button(pupil, "Play").click();
  await button(pupil, "I go first").click();
  await expect(ready(pupil)).toHaveCount(4);

  await teacher.goto("/teach/worksheet?grade=2");
  const starts = await teacher.locator("li strong").allTextContents();
  await follow(teacher, "Answer sheet");
  await expect(teacher.locator("li strong")).toHaveText(starts);
  const pdf = await teacher.pdf({ format: "Letter" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
