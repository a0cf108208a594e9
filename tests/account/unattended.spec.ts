import {
  alert,
  audit,
  button,
  createClass,
  enter,
  expect,
  follow,
  hydrated,
  interceptAction,
  leaveUnattended,
  link,
  PASSWORD,
  press,
  pressInMenu,
  submitCredentials,
  test,
} from "../support/browser";

const CARD = /^\w{4}-\w{4}-\w{4}$/;
const password = (page) => page.getByLabel("Your password", { exact: true });

test.use({ viewport: { width: 320, height: 640 } });

test("a grave action asks for the password in place, goes on, and doesn't ask again", async ({
  page,
  name,
}) => {
  await page.clock.install();
  await leaveUnattended(page);
  await page.goto("/account");
  await hydrated(page);
  await page.getByLabel("New name").fill(`${name}b`);
  await press(page, "Change name");
  await expect(password(page)).toBeFocused();
  await audit(page);
  await page.keyboard.type("a child's guess\n");
  await expect(alert(page)).toContainText("password");
  await page.clock.fastForward("01:01");
  await expect(password(page)).toHaveValue("");
  await password(page).fill(PASSWORD);
  await interceptAction(page, (route) => route.abort());
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText("Nothing is lost");
  await page.keyboard.press("Enter");
  await expect(
    page.getByRole("banner").getByRole("link", { name: `Account: ${name}b` }),
  ).toBeVisible();
  await expect(password(page)).toHaveCount(0);
  await expect(button(page, "Change name")).toBeFocused();
  await press(page, "Create a recovery code");
  await expect(page.getByRole("code")).toBeVisible();
  await page.clock.fastForward("05:01");
  await expect(page.getByRole("code")).toHaveCount(0);
});

test("without JavaScript, the name that was typed outlasts the question", async ({
  page,
  name,
  device,
}) => {
  await leaveUnattended(page);
  const plain = await device({ javaScriptEnabled: false });
  await plain.context().addCookies(await page.context().cookies());
  await plain.goto("/account");
  await plain.getByLabel("New name").fill(`${name}c`);
  await plain.keyboard.press("Enter");
  await password(plain).fill(PASSWORD);
  await plain.keyboard.press("Enter");
  await expect(alert(plain)).toContainText("Your name is changed");
  await expect(plain.getByLabel("New name")).toHaveValue(`${name}c`);
});

test("cards and a teacher's invitation leave the screen after five minutes, and Back doesn't bring them", async ({
  page,
  name,
}) => {
  await page.clock.install();
  await createClass(page, name.slice(-6));
  await follow(page, "Add pupils");
  await page.getByLabel("Names", { exact: true }).fill("Amir");
  await press(page, "Add");
  await follow(page, "Settings");
  await press(page, "Add a teacher");
  const invitation = await page.getByText(/\/invitation\//).textContent();
  await leaveUnattended(page);
  await page.clock.fastForward("05:01");
  await expect(page.getByText(invitation)).toHaveCount(0);
  await button(page, "Show link").click();
  await expect(password(page)).toBeFocused();

  await follow(page, "Pupils");
  await follow(page, "Print cards");
  await expect(button(page, "Show cards")).toBeVisible();
  expect(await page.content()).not.toMatch(/\/join#/);
  await audit(page);
  await password(page).fill(PASSWORD);
  await press(page, "Show cards");
  await expect(page.getByText(CARD)).toBeVisible();
  await page.getByRole("main").getByRole("link").first().click();
  await expect(link(page, "Print cards")).toBeVisible();
  await leaveUnattended(page);
  await page.clock.fastForward("05:01");
  await page.context().setOffline(true);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cards");
  await expect(page.getByText(CARD)).toHaveCount(0);
  await page.context().setOffline(false);
  await expect(button(page, "Show cards")).toBeVisible();
});

test("a copy of a cookie ends with its sign-out, and a pupil's guesses don't keep the teacher out", async ({
  page,
  name,
  device,
}) => {
  const pupil = await device();
  await pupil
    .context()
    .addCookies(
      (await page.context().cookies()).filter((cookie) => cookie.name.includes("session")),
    );
  await pressInMenu(page, "Sign out");
  await expect(link(page, "Sign in")).toBeVisible();
  await pupil.goto("/account");
  await expect(pupil).toHaveURL(/sign-in/);
  for (let guess = 0; guess <= 10; guess++) {
    await pupil.goto("/sign-in");
    await submitCredentials(pupil, name, "a pupil's guess");
    await expect(alert(pupil)).toBeVisible();
  }
  await expect(alert(pupil)).toContainText("Too many attempts");
  await enter(page, "/sign-in", name);
});
