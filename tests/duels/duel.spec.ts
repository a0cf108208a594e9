import {
  alert,
  audit,
  button,
  expect,
  follow,
  hydrated,
  interceptAction,
  link,
  moves,
  readPosition,
  status,
  submitCredentials,
  test,
} from "../support/browser";

const PHONE = { viewport: { width: 320, height: 640 } };
const LISTENING = "**/api/listen*";
const divide = (page) => page.getByRole("button", { name: /^Divide by/ });

async function invite(page) {
  await page.goto("/");
  await page.getByRole("main").getByRole("link", { name: "Play a friend" }).click();
  await button(page, "Create link").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expect(page.getByRole("banner").getByRole("link", { name: /^Account:/ })).toBeVisible();
  return page.url();
}

/** Seats a guest opposite `host`, with the guest to move. */
async function seat(host, device) {
  const address = await invite(host);
  const friend = await device();
  await friend.goto(address);
  await button(friend, "Accept").click();
  await button(friend, "I go first").click();
  await expect(divide(friend)).toBeEnabled();
  await expect(status(host)).toContainText(/Guest \d+'s turn/);
  return friend;
}

/** Presses a form's button, lets the server act, and drops its reply. */
async function pressAndLoseReply(page, name) {
  await hydrated(page);
  await interceptAction(page, async (route) => {
    const headers = await route.request().allHeaders();
    // The browser's own `route.fetch` would keep any cookie that the reply sets.
    const body = route.request().postDataBuffer();
    await fetch(route.request().url(), { method: "POST", headers, body, redirect: "manual" });
    await route.abort();
  });
  await button(page, name).click();
}

test("a link is sent, accepted once, played from both sides, reviewed and played again", async ({
  page,
  name,
  device,
  request,
}) => {
  const address = await invite(page);
  await page.setViewportSize(PHONE.viewport);
  await audit(page);
  expect(await (await request.get(address)).text()).toContain(
    `property="og:title" content="${name} invites you to play`,
  );
  const friend = await device(PHONE);
  const late = await device();
  for (const visitor of [friend, late]) await visitor.goto(address);
  await audit(friend);
  await button(friend, "Accept").click();
  await expect(page.getByText("is choosing who goes first")).toBeVisible();
  await expect(link(late, "Start a duel of your own")).toBeVisible();
  await expect(late.getByText("open this link in the browser where you began")).toBeVisible();
  await late.setViewportSize(PHONE.viewport);
  await audit(late);
  await expect(late.getByRole("main")).not.toContainText(name);

  await button(friend, "They go first").click();
  await expect(page).toHaveTitle(/Your turn/);
  await audit(page);
  let mover = page;
  let other = friend;
  for (let count = 1; (await readPosition(mover))[0] > 0; count++) {
    await expect(divide(mover)).toBeEnabled();
    await mover.keyboard.press("/");
    await expect(moves(other)).toHaveCount(count);
    [mover, other] = [other, mover];
  }
  await expect(status(other)).toContainText("You win!");
  await expect(status(mover)).toContainText(/ wins\.$/);
  await audit(friend);

  await button(friend, "Rematch").click();
  await expect(page.getByText("wants a rematch")).toBeVisible();
  await button(page, "Rematch").click();
  await expect(friend.getByText("is choosing who goes first")).toBeVisible();
  await expect(other.getByRole("main")).toContainText("You 1 – 0");
  await page.goto("/games");
  await expect(page.getByRole("listitem").first()).toContainText(/Your turnAgainst Guest/);
  await audit(page);
  await follow(page, "Resume");
  await button(page, "Leave").click();
  await button(page, "Yes, leave").click();
  await expect(friend.getByText(`${name} has left this duel.`)).toBeVisible();
  await follow(friend, "Review");
  await follow(friend, "Game 1");
  await expect(friend.getByRole("listitem").first()).toContainText(`${name} chose to divide by 2.`);
  await audit(friend);
  await page.goto("/duel");
  await audit(page);
});

test("a slow answer never takes the board backwards", async ({ page, device }) => {
  const friend = await seat(page, device);
  let release;
  await page.route(LISTENING, async (route) => {
    const response = await route.fetch();
    if (release) return route.fulfill({ response });
    release = () => route.fulfill({ response });
  });
  await Promise.all([page.waitForRequest(LISTENING), page.reload()]);
  await friend.keyboard.press("-");
  await expect.poll(() => release).toBeDefined();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(divide(page)).toBeEnabled();
  await page.keyboard.press("-");
  await expect(moves(friend)).toHaveCount(2);
  await release().catch(() => "The page has already dropped that request.");
  await expect(divide(friend)).toBeEnabled();
  await expect(moves(page)).toHaveCount(2);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("an idle board says that it has stopped, and a hidden one still calls its player", async ({
  page,
  device,
}) => {
  await page.clock.install();
  const friend = await seat(page, device);
  await page.setViewportSize(PHONE.viewport);
  const stopped = page.getByText("has stopped checking");
  await expect(async () => {
    await page.clock.fastForward("10:01");
    await expect(stopped).toBeVisible({ timeout: 5000 });
  }).toPass();
  await audit(page);
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await friend.keyboard.press("-");
  await expect(page).toHaveTitle(/Your turn/);
  await expect(stopped).toBeHidden();
});

test("in their own turn, a player is told of a lost connection and of the other's resigning", async ({
  page,
  device,
}) => {
  const friend = await seat(page, device);
  await friend.keyboard.press("-");
  await expect(divide(page)).toBeEnabled();
  const lost = page.getByText("No connection to the server");
  await page.context().setOffline(true);
  await expect(lost).toBeVisible();
  await page.context().setOffline(false);
  await expect(lost).toBeHidden();
  await button(friend, "Resign").click();
  await button(friend, "Yes, resign").click();
  await expect(status(friend)).toContainText("You resigned.");
  await expect(status(page)).toContainText("You win!");
});

test("a move on a stale board doesn't hide a request for a rematch", async ({ page, device }) => {
  const friend = await seat(page, device);
  await friend.route(LISTENING, () => {});
  await friend.reload();
  await hydrated(friend);
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await button(page, "Rematch").click();
  await expect(page.getByText("to agree")).toBeVisible();
  await divide(friend).click();
  await expect(alert(friend)).toHaveText("This game had already finished.");
  await expect(friend.getByText("wants a rematch")).toBeVisible();
  await expect(friend).toHaveTitle(/Rematch/);
});

test("a seat outlives a lost reply, and follows a sign-in; signing out ends the duel with no winner", async ({
  page,
  name,
  device,
}) => {
  await page.context().clearCookies();
  const host = await device();
  await host.goto("/duel");
  await pressAndLoseReply(host, "Create link");
  await expect(alert(host)).toBeVisible();
  await host.goto("/games");
  await follow(host, "Open");
  await page.goto(host.url());
  await pressAndLoseReply(page, "Accept");
  await button(page, "I go first").click();
  await expect(divide(page)).toBeEnabled();
  await page.goto(`/sign-in?next=${new URL(host.url()).pathname}`);
  await submitCredentials(page, name);
  await expect(divide(page)).toBeEnabled();
  await expect(status(host)).toContainText(`${name}'s turn`);

  await page.setViewportSize(PHONE.viewport);
  await host.goto("/account");
  await button(host, "Sign out").last().click();
  await expect(alert(page)).toContainText("The unfinished game counts for nobody.");
  await expect(page.getByRole("heading", { name: "This duel has ended" })).toBeFocused();
  await audit(page);
});
