import {
  audit,
  button,
  expect,
  follow,
  hydrated,
  link,
  moves,
  readPosition,
  status,
  test,
} from "../support/browser";

const PHONE = { viewport: { width: 320, height: 640 } };
const divide = (page) => page.getByRole("button", { name: /^Divide by/ });

async function invite(page) {
  await page.goto("/");
  await page.getByRole("main").getByRole("link", { name: "Play a friend" }).click();
  await button(page, "Create link").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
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
  await button(late, "Accept").click();
  await expect(link(late, "Start a duel of your own")).toBeVisible();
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

test("a slow poll's answer never takes the board backwards", async ({ page, device }) => {
  const friend = await seat(page, device);
  let release;
  await page.route("**/api/duel/**", async (route) => {
    const response = await route.fetch();
    if (response.status() !== 200 || release) return route.fulfill({ response });
    release = () => route.fulfill({ response });
  });
  await friend.keyboard.press("-");
  await expect.poll(() => release).toBeDefined();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(divide(page)).toBeEnabled();
  await page.keyboard.press("-");
  await expect(moves(friend)).toHaveCount(2);
  await release();
  await expect(divide(friend)).toBeEnabled();
  await expect(moves(page)).toHaveCount(2);
  await friend.reload();
  await expect(moves(friend)).toHaveCount(2);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("only a player who is waiting, present and looking polls", async ({ page, device }) => {
  await page.clock.install();
  const friend = await seat(page, device);
  await hydrated(page);
  const polls = new Map([page, friend].map((who) => [who, 0]));
  for (const who of [page, friend]) {
    who.on(
      "request",
      (sent) => sent.url().includes("/api/duel/") && polls.set(who, polls.get(who) + 1),
    );
  }
  await expect.poll(() => polls.get(page)).toBeGreaterThan(1);
  await page.clock.fastForward("05:01");
  await expect(page.getByText("has stopped checking")).toBeVisible();
  const idle = polls.get(page);
  await page.clock.runFor(20_000);
  expect([polls.get(page), polls.get(friend)]).toEqual([idle, 0]);
  const hide = (value) =>
    page.evaluate(
      (value) => Object.defineProperty(document, "hidden", { value, configurable: true }),
      value,
    );
  await hide(true);
  await page.mouse.click(5, 300);
  await page.clock.runFor(20_000);
  expect(polls.get(page)).toBe(idle);
  await hide(false);
  await friend.keyboard.press("-");
  await page.mouse.click(5, 310);
  await expect(moves(page)).toHaveCount(1);
});
