import { joinRoom, openRoom } from "../../scripts/harness/classroom";
import { sendForm } from "../../scripts/harness/client";
import {
  audit,
  browseAs,
  button,
  expect,
  follow,
  followInMenu,
  hydrated,
  link,
  resign,
  test,
} from "../support/browser";
import { answer } from "../support/sprint";

const WALL = { viewport: { width: 1366, height: 768 } };
const FIRST_NAMES = ["Alexandra", "Mohammed", "Charlotte", "Sebastian", "Priyanka", "Oliver"];
const LAST_NAMES = ["Richardson", "Okonkwo", "Fernandez", "Kowalczyk", "Thompson"];
const THIRTY = FIRST_NAMES.flatMap((first) => LAST_NAMES.map((last) => `${first} ${last}`));
const main = (page) => page.getByRole("main");

const lost = (page) => page.getByText("No connection to the server");

test("class pages follow the play, and keep what they show when an update is lost", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  const wall = await browseAs(device, room.teacher, WALL);
  const amir = await browseAs(device, await joinRoom(room, "Amir"));
  const bea = await browseAs(device, await joinRoom(room, "Bea"), {
    viewport: { width: 320, height: 640 },
  });
  await wall.goto(`${room.path}/screen?missed`);
  await bea.goto(room.path);
  await expect(main(wall)).toContainText("Nothing missed yet");
  await expect(main(bea)).toContainText("No scores here yet");

  await amir.goto("/sprint");
  await hydrated(amir);
  await button(amir, "Start").click();
  for (let miss = 0; miss < 3; miss++) await answer(amir, false);
  await expect(wall.getByRole("heading", { name: "Most missed" })).toBeVisible();
  await amir.goto(room.path);
  await button(amir, "Play").click();
  await resign(amir);
  await expect(bea.getByRole("row").nth(1)).toContainText("Amir");

  await bea.goto(`${room.path}/contest`);
  await expect(main(bea)).not.toContainText("is over");
  await wall.route("**/api/listen*", (route) => route.abort());
  await wall.evaluate(() => dispatchEvent(new Event("offline")));
  await sendForm(room.teacher, room.path, "startContest", { classId: room.classId });
  await expect(button(bea, "Start")).toBeVisible();
  await bea.context().setOffline(true);
  await expect(lost(wall)).toBeVisible();
  await expect(wall.getByRole("listitem").filter({ hasText: "Amir" })).toBeVisible();
  await expect(lost(bea)).toBeVisible();
  await audit(bea);
  await link(bea, "MARK").click();
  await expect(button(bea, "Start")).toBeVisible();
  await wall.unrouteAll();
  await bea.context().setOffline(false);
  await expect(wall.getByRole("timer")).toBeVisible();
  await expect(lost(wall)).toBeHidden();
  await expect(lost(bea)).toBeHidden();
  await followInMenu(bea, "My class");
});

test("eight tabs on plain HTTP all hear of a new name and a contest, and leave room to play", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  const first = await browseAs(device, await joinRoom(room, "Amir"));
  const tabs = [first];
  while (tabs.length < 8) tabs.push(await first.context().newPage());
  for (const tab of tabs) await tab.goto("/learn");
  await first.goto(room.path);
  await button(first, "Play").click();
  await resign(first);
  const teacher = await browseAs(device, room.teacher);
  await teacher.goto(`${room.path}/pupils`);
  const id = (await link(teacher, "Amir").getAttribute("href")).split("/").at(-1);
  const { classId, path } = room;
  await sendForm(room.teacher, path, "renamePupil", { classId, id, name: "Amira" });
  await sendForm(room.teacher, path, "startContest", { classId });
  for (const tab of tabs) {
    await expect(link(tab, "Account: Amira")).toBeVisible();
    await expect(tab.getByRole("complementary")).toContainText("contest");
  }
});

test("thirty long names fit the wall, which stays awake, and the whole table fits A4", async ({
  baseURL,
  device,
}) => {
  const room = await openRoom(baseURL);
  await Promise.all(THIRTY.map((name) => joinRoom(room, name)));
  const page = await browseAs(device, room.teacher, { ...WALL, colorScheme: "dark" });
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async (kind) => {
      window.locks.push(kind);
      return { release: async () => window.locks.pop() };
    };
  });
  await page.goto(`${room.path}/screen`);
  const shown = page.getByRole("listitem");
  await expect.poll(() => page.evaluate(() => window.locks)).toEqual(["screen"]);
  await expect(shown).toHaveCount(30);
  for (const name of await shown.all()) await expect(name).toBeInViewport({ ratio: 0.9 });

  await Promise.all(THIRTY.map((name) => joinRoom(room, `${name} II`)));
  await expect(page.getByRole("heading", { name: "60 pupils" })).toBeVisible();
  await expect(async () => {
    await expect(main(page)).toContainText(`there are ${60 - (await shown.count())} more`, {
      timeout: 500,
    });
  }).toPass({ timeout: 15_000 });

  await follow(page, "Back to the class");
  await expect.poll(() => page.evaluate(() => window.locks)).toEqual([]);
  await follow(page, "Pupils");
  // A4, less the browser's margins, is about this wide.
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  const lastColumn = page.getByRole("columnheader", { name: "Last played" });
  await expect(lastColumn).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("rowheader").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.getByRole("button")).toHaveCount(0);
});
