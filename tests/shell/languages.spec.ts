import { joinRoom, openRoom } from "../../scripts/harness/classroom";
import {
  audit,
  browseAs,
  button,
  expect,
  follow,
  hydrated,
  status,
  test,
} from "../support/browser";
import { wordsIn } from "../support/english";

const PHONE = { viewport: { width: 320, height: 640 } };
const html = (page) => page.locator("html");

async function choose(page, name) {
  await hydrated(page);
  await page.locator("header [popovertarget]").first().click();
  await button(page, name).click();
  await expect(page.locator(":popover-open")).toHaveCount(0);
}

for (const { language, locale, direction, sign, key } of [
  { language: "ar", locale: "ar-EG", direction: "rtl", sign: "÷2", key: "/" },
  { language: "de", locale: "de-AT", direction: "ltr", sign: ":2", key: ":" },
]) {
  test(`in ${language}, a pupil joins a class taught in English, plays its task and reviews it`, async ({
    baseURL,
    device,
  }) => {
    const { t } = wordsIn(language);
    const room = await openRoom(baseURL);
    const teacher = await browseAs(device, room.teacher);
    const pupil = await device({ ...PHONE, locale });
    await pupil.goto(`/join/${room.code}`);
    await expect(html(pupil)).toHaveAttribute("lang", language);
    await expect(html(pupil)).toHaveAttribute("dir", direction);
    await pupil.getByLabel(t("classes.join.name.label")).fill("!");
    await button(pupil, t("classes.entrance.submit")).click();
    await expect(pupil.getByText(t("refusals.name-characters"))).toBeVisible();
    await audit(pupil);
    await pupil.getByLabel(t("classes.join.name.label")).fill("ليلى Müller");
    await button(pupil, t("classes.entrance.submit")).click();
    await pupil.waitForURL(room.path);

    await teacher.goto(`${room.path}/tasks/new`);
    await button(teacher, "Set task").click();
    await expect(teacher.getByRole("main")).toContainText("0 of 1 done");
    await expect(pupil.getByText(t("tasks.card.title"), { exact: true })).toBeVisible();
    await audit(pupil);
    await button(pupil, t("ui.actions.play")).click();
    await button(pupil, t("board.buttons.youFirst")).click();
    const divide = pupil.locator(".move[aria-disabled=false]", { hasText: sign });
    const review = pupil.getByRole("link", { name: t("ui.actions.review"), exact: true });
    await expect(divide).toBeVisible();
    await audit(pupil);
    while (!(await review.isVisible())) {
      const before = await status(pupil).textContent();
      await pupil.keyboard.press(key);
      await expect(status(pupil)).not.toHaveText(before);
      await expect(divide.or(review)).toBeVisible();
    }
    await audit(pupil);
    await follow(pupil, t("ui.actions.review"));
    await audit(pupil);
    for (const path of ["/", "/progress", "/account", "/learn", "/teach"]) {
      await pupil.goto(path);
      await audit(pupil);
    }
  });
}

test("a link sets the language, and changing it keeps the game and what was typed", async ({
  page,
  baseURL,
}) => {
  const fonts = [];
  page.on("request", (request) => request.resourceType() === "font" && fonts.push(request.url()));
  await page.goto("/practice?start=40&opponent=friend&lang=DE");
  await expect(page).toHaveURL("/practice?start=40&opponent=friend");
  await page.locator(".move", { hasText: ":2" }).click();
  await expect(page).toHaveURL(/moves=d/);
  await choose(page, "English");
  await expect(status(page)).toHaveText("Player 2's turn. Position is: 20");
  expect(fonts.filter((font) => !font.includes("bricolage"))).toEqual([]);

  await page.goto("/sign-up");
  await page.getByLabel("Name", { exact: true }).fill("Half typed");
  await choose(page, "Українська");
  await expect(html(page)).toHaveAttribute("lang", "uk");
  await expect(page.locator("input[name=name]")).toHaveValue("Half typed");
  const again = await page.reload();
  await expect(html(page)).toHaveAttribute("lang", "uk");
  expect(again.headers()["cache-control"]).toContain("private");

  const room = await openRoom(baseURL);
  await joinRoom(room, "Amir");
  const csv = await fetch(`${baseURL}${room.path}/results`, {
    headers: { cookie: `${room.teacher.cookie}; mark.language=de` },
  });
  expect(await csv.text()).toContain("Name,Winning moves found,");
});

test("changing the language keeps a sprint going", async ({ page }) => {
  await page.goto("/sprint");
  await hydrated(page);
  await button(page, "Without the clock").click();
  const number = await status(page).locator("strong").textContent();
  await choose(page, "Français");
  await expect(html(page)).toHaveAttribute("lang", "fr");
  await expect(status(page).locator("strong")).toHaveText(number);
});
