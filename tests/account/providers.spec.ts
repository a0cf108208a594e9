import { randomInt } from "node:crypto";
import {
  alert,
  button,
  expect,
  audit,
  followInMenu,
  freshName,
  leaveUnattended,
  link,
  PASSWORD,
  status,
  test,
} from "../support/browser";

async function authorize(page, provider, id, called) {
  await button(page, `Continue with ${provider}`).click();
  await page.getByLabel("Id").fill(id);
  expect(new URL(page.url()).searchParams.get("scope") ?? "").not.toContain("email");
  await page.getByLabel("Called").fill(called);
  await button(page, "Authorize").click();
}

for (const provider of ["GitHub", "Google"]) {
  test(`${provider}: a guest keeps their game, a taken name gains a number, and the id finds the account again`, async ({
    name,
    device,
    baseURL,
  }) => {
    const id = String(randomInt(1e9));
    const page = await device();
    await page.goto("/");
    await button(page, "Play").click();
    await expect(status(page)).toContainText("Your turn.");
    await followInMenu(page, "Sign in");
    await authorize(page, provider, id, `${name}!`);
    await expect(status(page)).toContainText(`${name}2's turn.`);

    const data = await (await page.request.get("/account/export")).json();
    expect(data.account).toEqual({
      name: `${name}2`,
      nickname: null,
      pupilOf: null,
      provider: provider.toLowerCase(),
      providerId: id,
      guest: false,
      hidden: false,
      createdAt: expect.any(String),
    });
    expect((await (await page.request.get("/api/auth/session")).json()).user).toEqual({
      name: `${name}2`,
    });

    await page.goto("/account");
    await button(page, "Create a recovery code").click();
    await expect(page.getByRole("code")).toBeVisible();

    const origin = baseURL.replace("127.0.0.1", "mark.test");
    const later = await device({ baseURL: origin });
    await later.goto("/games");
    await authorize(later, provider, id, "Another login");
    await expect(later).toHaveURL(`${origin}/games`);
    await expect(link(later, "Resume")).toBeVisible();
    await expect(later.getByRole("banner")).toContainText(`${name}2`);
  });

  test(`${provider}: a grave action waits for the account's own user, in another tab, and then goes on`, async ({
    page,
  }) => {
    const id = randomInt(1e9);
    const name = freshName();
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto("/account");
    await authorize(page, provider, String(id), freshName());
    await page.getByLabel("New name").fill(name);
    await leaveUnattended(page);
    await button(page, "Change name").click();
    await button(page, "Sign out everywhere").click();
    const confirm = link(page, `Confirm with ${provider} (new tab)`);
    await expect(confirm).toHaveCount(2);
    await audit(page);
    const answerAs = async (user, answer) => {
      const [tab] = await Promise.all([
        page.context().waitForEvent("page"),
        confirm.first().click(),
      ]);
      await tab.getByLabel("Id").fill(String(user));
      await button(tab, answer).click();
      return tab;
    };
    for (const [user, answer] of [
      [id, "Cancel"],
      [id + 1, "Authorize"],
    ]) {
      const tab = await answerAs(user, answer);
      await expect(tab.getByRole("heading", { level: 1 })).toHaveText("Not confirmed");
      await tab.close();
    }
    const tab = await answerAs(id, "Authorize");
    await expect(alert(page)).toHaveText(/name is changed/);
    await expect(
      page.getByRole("banner").getByRole("link", { name: `Account: ${name}` }),
    ).toBeVisible();
    await expect.poll(() => tab.isClosed()).toBe(true);
    await expect(confirm).toHaveCount(1);
  });

  test(`${provider}: cancelling returns to sign-in with a message, still bound for the same page`, async ({
    page,
  }) => {
    await page.goto("/games");
    await button(page, `Continue with ${provider}`).click();
    await button(page, "Cancel").click();
    await expect(page).toHaveURL(/\/sign-in\?.*next=%2Fgames/);
    await expect(alert(page)).toContainText("cancelled");
  });
}

test("a provider that hangs leaves the password form working", async ({ name, device }) => {
  const page = await device();
  await page.goto("/sign-in", { waitUntil: "networkidle" });
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  await page.route("**/continue/*", () => {});
  const signedIn = page.waitForResponse(
    (response) => "next-action" in response.request().headers(),
  );
  await page.evaluate(() => {
    const forms = [...document.querySelectorAll("main form")];
    forms[0].requestSubmit();
    setTimeout(() => forms.at(-1).requestSubmit(), 200);
  });
  expect(await (await signedIn).headerValue("set-cookie")).toContain("session-token");
});
