import {
  alert,
  audit,
  button,
  expect,
  follow,
  hydrated,
  link,
  resign,
  test,
} from "../support/browser";
import { answer } from "../support/sprint";

const PHONE = { viewport: { width: 320, height: 640 } };
const main = (page) => page.getByRole("main");

async function createClass(page) {
  await page.goto("/classes");
  await page.getByLabel("Class name").fill("7B <Maths>");
  await button(page, "Create class").click();
  return (await page.getByRole("link", { name: /\/join\/\w{6}$/ }).textContent()).slice(-6);
}

async function join(page, name) {
  await hydrated(page);
  await page.getByLabel("Your name in this class").fill(name);
  await button(page, "Join").click();
}

test("a lesson: joining, the projector, a contest, and what the teacher sees", async ({
  page,
  name,
  device,
}) => {
  const code = await createClass(page);
  await follow(page, "Open the projector");
  const amir = await device(PHONE);
  const second = await device({ ...PHONE, colorScheme: "dark" });
  await amir.goto("/join");
  await amir.getByLabel("Class code").fill(code.toLowerCase().replace(/^.../, "$& - "));
  await audit(amir);
  await join(amir, "Amir");
  await expect(page.getByRole("listitem")).toHaveText(["Amir"]);
  await second.goto(`/join/${code}`);
  await join(second, "amir");
  await expect(alert(second)).toContainText("Add an initial");
  await join(second, "Amir K");
  await button(second, "Play").click();
  await resign(second);
  await second.goto("/");
  await follow(second, "7B <Maths>");
  await expect(second.getByRole("row").nth(1)).toContainText("Amir K (you)");
  await expect(main(second)).not.toContainText(name);

  await follow(page, "Most missed");
  await button(page, "Start a contest").click();
  await expect(page.getByRole("timer")).toHaveText(/^[23]:\d\d$/);
  await expect(link(second, "Enter the contest")).toBeVisible();
  await audit(second);
  await follow(amir, "Enter the contest");
  await audit(amir);
  await button(amir, "Start").click();
  for (const right of [true, true, false, false, false]) await answer(amir, right);
  await expect(main(page)).toContainText("1 of 2 finished");
  await button(page, "End the contest").click();
  await expect(page.getByRole("list", { name: "Podium" })).toHaveText("1st 2 right Amir");
  await expect(link(second, "Enter the contest")).toBeHidden();

  await page.setViewportSize(PHONE.viewport);
  await audit(page);
  await follow(page, "Back to the class");
  await page.getByRole("columnheader").getByRole("link", { name: "Games" }).click();
  await expect(page.getByRole("columnheader", { name: "Games" })).toHaveAttribute(
    "aria-sort",
    "ascending",
  );
  await expect(page.getByRole("rowheader")).toHaveText(["Amir", "Amir K"]);
  await audit(page);
  await follow(page, "Amir K");
  await audit(page);
  await follow(page, "Review");
  await expect(main(page)).toContainText("As Amir K sees it.");
  await audit(page);
});

test("a lost reply keeps the place, the next pupil takes over, and a return code brings the first back", async ({
  page,
  name,
  device,
}) => {
  const code = await createClass(page);
  const shared = await device();
  await shared.goto(`/join/${code}`);
  await shared.route("**/join/*", async (route) => {
    if (!route.request().headers()["next-action"]) return route.fallback();
    await route.fetch();
    return route.abort();
  });
  await join(shared, "Zoë");
  await expect(alert(shared)).toContainText("can't answer");
  await shared.unrouteAll();
  await shared.reload();
  await expect(main(shared)).toContainText("You are in as Zoë.");
  await button(shared, "Not you?").click();
  await join(shared, "Bea");
  await expect(main(shared)).toContainText("You are in as Bea.");

  await follow(page, "Zoë");
  await page.getByText("Return code, rename or remove").click();
  await button(page, "Show a return code").click();
  const phone = await device(PHONE);
  await phone.goto("/join");
  await phone.getByText("Been here before?").click();
  await phone.getByLabel("Return code").fill(await page.locator("code").textContent());
  await button(phone, "Return").click();
  await expect(main(phone)).toContainText("You are in as Zoë.");

  await page.getByRole("checkbox").check();
  await button(page, "Remove").click();
  await expect(main(phone)).toContainText("you may have been removed");
  await audit(phone);

  await page.goto(`/join/${code}`);
  await expect(page.getByLabel("Your name in this class")).toHaveValue(name);
  await page.goto("/account");
  await expect(main(page)).toContainText("You teach a class, which will be deleted too");
});
