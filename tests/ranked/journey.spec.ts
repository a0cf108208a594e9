import { hostname } from "node:os";
import { forwardPort } from "../../scripts/harness/proxy";
import {
  alert,
  button,
  enter,
  expect,
  follow,
  followInMenu,
  freshName,
  interceptAction,
  link,
  moves,
  openLongGame,
  PASSWORD,
  playToEnd,
  pressInMenu,
  pressMove,
  readPosition,
  REAL_SPEED,
  resign,
  status,
  submitCredentials,
  test,
} from "../support/browser";

test(
  "a guest plays in one tap, sees where they would rank, and keeps it all on signing up",
  REAL_SPEED,
  async ({ page, device }) => {
    await page.goto("/");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Welcome to MARK");
    expect(await page.context().cookies()).toEqual([]);
    await button(page, "Play").dblclick();
    await expect(status(page)).toContainText("Your turn. Position is: ");
    await expect(page.getByRole("banner")).toContainText(/Account: Guest.*Sign in/);
    await resign(page);
    await follow(page, "Leaderboard");
    await expect(page.getByText(/would rank/)).toBeVisible();
    await expect(page.getByRole("row").filter({ hasText: "Guest" })).toContainText(
      "(you, unlisted)",
    );
    const stranger = await device();
    await stranger.goto("/leaderboard");
    await expect(stranger.getByRole("main")).not.toContainText("Guest");

    await openLongGame(page);
    await pressMove(page, "-");
    await followInMenu(page, "Sign in");
    await expect(
      page.getByText("Signing in leaves your ranked games as a guest behind"),
    ).toBeVisible();
    await follow(page, "make them a new account");
    const name = freshName();
    await submitCredentials(page, name);
    await expect(status(page)).toContainText(`${name}'s turn.`);
    await expect(moves(page)).toHaveCount(2);
    await follow(page, "Leaderboard");
    await expect(page.getByRole("row").filter({ hasText: name })).toContainText("(you)");
  },
);

test("a guest starts from the ladder and the daily set, takes their data, and deletes it", async ({
  page,
}) => {
  for (const path of ["/ladder", "/daily"]) {
    await page.context().clearCookies();
    await page.goto(path);
    await button(page, "Play").click();
    await expect(button(page, "I go first")).toBeVisible();
  }
  const { account, games } = await (await page.request.get("/account/export")).json();
  expect([account.guest, games.length]).toEqual([true, 1]);
  await page.goto("/account");
  await expect(page.getByText("Signing out leaves your games behind")).toBeVisible();
  await page.getByLabel("Type your name to confirm").fill(account.name);
  await button(page, "Delete account").click();
  await expect(alert(page)).toHaveText("Your account is deleted.");
});

test("a game is left, finished in another browser, and ranked", async ({ page, name, device }) => {
  await openLongGame(page);
  await pressMove(page, "-");
  const position = await readPosition(page);

  const phone = await device();
  await phone.goto("/games");
  await submitCredentials(phone, ` ${name.toUpperCase()} `);
  await expect(phone.getByRole("main")).toContainText(`Position ${position}`);
  await follow(phone, "Resume");
  await expect(moves(phone)).toHaveCount(2);
  await playToEnd(phone);
  await expect(status(phone)).toContainText("Position is: 0 No legal moves remaining.");
  // The rank is shown only if it has changed, which depends on the other tests' players.
  await expect(phone.getByRole("main")).toContainText(
    /your first win|Your best yet|in your last|how many you can win/,
  );

  await follow(phone, "Leaderboard");
  await expect(phone.getByText("Your rank")).toBeInViewport();
  await expect(phone.getByRole("columnheader")).toHaveText([
    "Rank",
    "Player",
    "Score",
    "Won",
    "Lost",
  ]);
  await expect(phone.getByRole("row").filter({ hasText: name })).toContainText("(you)");
});

test("a refused form keeps the name and says what to fix", async ({ name, device }) => {
  for (const javaScriptEnabled of [true, false]) {
    const page = await device({ javaScriptEnabled });
    for (const [path, typed, password, message] of [
      ["/sign-up", "New name", "short", "8 to 128 characters"],
      ["/sign-up", "<b>", PASSWORD, "may only have letters"],
      ["/sign-up", name.toLowerCase(), "another password", "is taken"],
      ["/sign-in", name, "wrong password", "name and password don't match"],
      ["/sign-in", freshName(), PASSWORD, "name and password don't match"],
    ]) {
      await page.goto(path);
      await submitCredentials(page, typed, password);
      await expect(alert(page)).toContainText(message);
      await expect(page.getByLabel("Name")).toHaveValue(typed);
    }
  }
});

test("signing in never leads off the site", async ({ name, device, baseURL }) => {
  const page = await device();
  await page.goto("/sign-in?next=//evil.test");
  await submitCredentials(page, name);
  await expect(page).toHaveURL(`${baseURL}/`);
});

test("another player's game looks the same as none", async ({ page, name, device }) => {
  await openLongGame(page);
  const other = await device();
  await enter(other, "/sign-up", freshName());
  for (const url of [page.url(), "/play/999999999", "/play/abc"]) {
    expect((await other.goto(url)).status()).toBe(404);
    await expect(other.getByRole("heading", { level: 1 })).toHaveText("Page not found");
    expect(await other.content()).not.toContain(name);
  }
});

for (const host of ["localhost", `${hostname().replace(/\W/g, "")}.test`, "a forwarded port"]) {
  test(`signing in, moving and signing out work under ${host.replace(/.*\.test/, "the machine's name")}`, async ({
    name,
    device,
    baseURL,
  }) => {
    const { port } = new URL(baseURL);
    const forwarded = await forwardPort(() => Number(port));
    const origin = host.includes(" ") ? forwarded.url : `http://${host}:${port}`;
    const page = await device({ baseURL: origin });
    await enter(page, "/sign-in", name);
    await openLongGame(page);
    await pressMove(page, "/");
    await expect(moves(page)).toHaveCount(2);
    await pressInMenu(page, "Sign out");
    await expect(link(page, "Sign in")).toBeVisible();
    await expect(page).toHaveURL(`${origin}/`);
    forwarded.close();
  });
}

test("a form whose connection drops says so, keeps what was typed, and works again", async ({
  page,
}) => {
  await page.goto("/sign-up", { waitUntil: "networkidle" });
  await interceptAction(page, (route) => route.abort());
  await submitCredentials(page, freshName());
  await expect(alert(page)).toContainText("Nothing is lost");
  await button(page, "Create account").click();
  await expect(page.getByRole("link", { name: /^Account:/ })).toBeVisible();
});

test("a move that waits for the network outlasts a link and Back", async ({ page }) => {
  await openLongGame(page);
  await interceptAction(page, (route) => route.abort());
  await page.keyboard.press("-");
  await follow(page, "Leaderboard");
  await page.goBack();
  await expect(moves(page)).toHaveCount(2);
  await page.reload();
  await expect(moves(page)).toHaveCount(2);
});
