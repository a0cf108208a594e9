import {
  alert,
  audit,
  button,
  enter,
  createClass,
  expect,
  follow,
  freshName,
  hydrated,
  link,
  resign,
  test,
} from "../support/browser";
import { answer } from "../support/sprint";

const PHONE = { viewport: { width: 320, height: 640 } };
const CARD = /^\w{4}-\w{4}-\w{4}$/;
const main = (page) => page.getByRole("main");

async function join(page, name) {
  await hydrated(page);
  await page.getByLabel("Your name in this class").fill(name);
  await button(page, "Join").click();
}

async function useCard(page, card, name) {
  await page.goto("/join");
  await hydrated(page);
  await page.getByLabel("Class code").fill(card);
  await button(page, "Join").click();
  await expect(page.getByRole("heading", { name: `Continue as ${name}?` })).toBeVisible();
  await button(page, "Continue").click();
  await expect(main(page)).toContainText(`You are in as ${name}.`);
}

test("a lesson: joining, the projector, a contest, and what the teacher sees", async ({
  page,
  name,
  device,
}) => {
  const code = await createClass(page, "7B <Maths>");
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
  await expect(alert(second)).toContainText("add an initial");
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
  await audit(page);
  await follow(page, "Pupils");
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

test("a lost reply keeps the place, the next pupil takes over, and a card brings the first back", async ({
  page,
  name,
  device,
}) => {
  const code = await createClass(page, "7B <Maths>");
  const shared = await device();
  await shared.goto(`/join/${code}`);
  await shared.route("**/join/*", async (route) => {
    if (!route.request().headers()["next-action"]) return route.fallback();
    await route.fetch();
    await shared.context().clearCookies();
    return route.abort();
  });
  await join(shared, "Zoë");
  await expect(alert(shared)).toContainText("can't answer");
  await shared.unrouteAll();
  await shared.reload();
  await join(shared, "Zoë");
  await expect(main(shared)).toContainText("You are in as Zoë.");
  await follow(shared, "My card");
  const card = await shared.getByText(CARD).textContent();
  await button(shared, "Not you?").click();
  await shared.getByLabel("Class code").fill(code);
  await join(shared, "zoë");
  await expect(alert(shared)).toContainText("use your card");
  await join(shared, "Bea");
  await expect(main(shared)).toContainText("You are in as Bea.");

  const phone = await device(PHONE);
  await useCard(phone, card.toLowerCase(), "Zoë");
  await audit(phone);
  await follow(page, "Pupils");
  await follow(page, "Zoë");
  await page.getByText("Card, rename or remove").click();
  await page.getByRole("checkbox").check();
  await button(page, "Remove").click();
  await expect(main(phone)).toContainText("You are no longer signed in");
  await expect(link(phone, "Sign in")).toBeVisible();
  await audit(phone);

  await page.goto(`/join/${code}`);
  await expect(page.getByLabel("Your name in this class")).toHaveValue(name);
  await page.goto("/account");
  await expect(main(page)).toContainText("games and all: 1.");
});

test("a term: a pasted list, cards on wiped laptops, a new card, a colleague, and the end", async ({
  page,
  name,
  device,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await createClass(page, "7B <Maths>");
  await follow(page, "Add pupils");
  await page
    .getByLabel("Names", { exact: true })
    .fill("No.\tSurname\tFirst name\n1\tGarcía\tSofía\n\n2\tOkafor\tChidi\n3\tOkafor\tChidi");
  await page.getByLabel("Shorten surnames to initials").check();
  await button(page, "Add").click();
  await expect(alert(page)).toContainText("Two pupils can't have the same name");
  await page.getByLabel("Pupil on line 4").fill("Dana");
  await page.getByLabel("Pupil on line 2").fill("Sofía");
  await audit(page);
  await button(page, "Add").click();
  await expect(page.getByRole("heading", { name: "3 pupils" })).toBeVisible();
  const classPage = new URL(page.url()).pathname;
  await follow(page, "Print cards");
  await audit(page);
  const card = await page
    .getByRole("listitem")
    .filter({ hasText: "Sofía" })
    .getByText(CARD)
    .textContent();

  const laptop = await device(PHONE);
  await useCard(laptop, card, "Sofía");
  await button(laptop, "Play").click();
  await resign(laptop);
  await expect(laptop.getByText("Create account")).toBeHidden();
  await laptop.context().clearCookies();
  await laptop.goto(`/join#${card.replaceAll("-", "")}`);
  await expect(laptop.getByRole("heading", { name: "Continue as Sofía?" })).toBeFocused();
  await expect(laptop).toHaveURL("/join");
  await audit(laptop);
  await button(laptop, "Continue").click();
  await expect(laptop.getByRole("row").nth(1)).toContainText("Sofía (you)");
  await laptop.goBack();
  await expect(laptop).toHaveURL("/join");
  await laptop.goForward();

  await page.goto(classPage);
  await follow(page, "Sofía");
  await page.getByText("Card, rename or remove").click();
  await button(page, "New card").click();
  await expect(main(laptop)).toContainText("You are no longer signed in");
  await laptop.getByLabel("Class code").fill(card);
  await button(laptop, "Join").click();
  await expect(alert(laptop).last()).toContainText("No card has that code");

  await page.goto(classPage);
  await follow(page, "Settings");
  await button(page, "Add a teacher").click();
  const invitation = new URL(await page.getByText(/\/invitation\//).textContent()).pathname;
  await audit(page);
  const colleague = await device(PHONE);
  await enter(colleague, "/sign-up", freshName());
  await colleague.goto(invitation);
  await audit(colleague);
  await button(colleague, "Teach this class").click();
  await follow(colleague, "Settings");
  await expect(main(colleague)).toContainText(name);
  await page.getByLabel("Leave this class to its other teachers").check();
  await button(page, "Leave class").click();
  await expect(alert(page)).toContainText("You no longer teach the class");

  await follow(colleague, "Delete class");
  await expect(main(colleague)).toContainText("Pupils who will be deleted: 3.");
  await audit(colleague);
  await colleague.getByRole("checkbox").check();
  await button(colleague, "Delete class").click();
  await expect(alert(colleague)).toContainText("The class is deleted.");
});
