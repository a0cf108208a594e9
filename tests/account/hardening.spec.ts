import { Readable } from "node:stream";
import { startApp } from "../../scripts/harness/app";
import { scratchDatabase } from "../../scripts/harness/scratch-database";
import {
  alert,
  expect,
  interceptAction,
  link,
  moves,
  openLongGame,
  PASSWORD,
  submitCredentials,
  subtract,
  test,
} from "../support/browser";

test("pages carry the security headers, and cookies their flags", async ({ page, name }) => {
  const response = await page.goto("/account");
  const headers = response.headers();
  expect(headers["content-security-policy"]).toMatch(
    /script-src 'self' 'unsafe-inline';.*frame-ancestors 'none'/,
  );
  expect(headers).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
  expect(await response.text()).toContain(name);
  expect(await response.text()).not.toMatch(/argon2|stamp|sessionVersion|nameKey/);
  const flags = (await page.context().cookies()).map(
    ({ httpOnly, sameSite }) => `${httpOnly} ${sameSite}`,
  );
  expect(new Set(flags)).toEqual(new Set(["true Lax"]));
});

test("news carries them too", async ({ request }) => {
  const news = await request.get("/api/listen?calls.1=");
  expect(news.headers()).toMatchObject({
    "content-security-policy": expect.stringContaining("default-src 'self'"),
    "x-content-type-options": "nosniff",
  });
});

test("a cross-site request changes nothing, even with the cookie", async ({ page, name }) => {
  await page.goto("/");
  await expect(page.getByRole("banner")).toContainText(name);
  await expect(link(page, "Resume")).toHaveCount(0);
  await openLongGame(page);
  await interceptAction(page, async (route) =>
    route.fulfill({
      response: await route.fetch({
        headers: { ...route.request().headers(), origin: "http://evil.test" },
      }),
    }),
  );
  await subtract(page).click();
  await expect(alert(page)).toBeVisible();
  await page.request.post("/api/auth/signout", {
    headers: { origin: "http://evil.test" },
    form: {},
  });
  // A reload would send the move again, this time from the site itself.
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(subtract(other)).toBeVisible();
  await expect(moves(other)).toHaveCount(0);
});

test("a body over 64 KB is refused, with or without a stated length", async ({ baseURL }) => {
  const large = "x".repeat(65 * 1024);
  for (const path of ["/sign-in", "/api/auth/callback/credentials"]) {
    expect((await fetch(baseURL + path, { method: "POST", body: large })).status).toBe(413);
  }
  const streamed = { method: "POST", body: Readable.from([large]), duplex: "half" };
  expect((await fetch(`${baseURL}/api/auth/callback/credentials`, streamed)).status).toBe(413);
});

test("next-auth's own endpoint counts guesses, and believes no forwarded address", async ({
  page,
  name,
  device,
}) => {
  const stranger = await device();
  const { csrfToken } = await (await stranger.request.get("/api/auth/csrf")).json();
  const guesses = Array.from({ length: 15 }, async (_, n) => {
    const response = await stranger.request.post("/api/auth/callback/credentials", {
      form: { csrfToken, name, password: `guess ${n}` },
      headers: { "x-forwarded-for": `203.0.113.${n}` },
      maxRedirects: 0,
    });
    return new URL(response.headers().location).searchParams.get("code");
  });
  expect((await Promise.all(guesses)).sort()).toEqual([
    ...Array(5).fill("too-many"),
    ...Array(10).fill("wrong-sign-in"),
  ]);
  await stranger.goto("/sign-in");
  await submitCredentials(stranger, name, PASSWORD);
  await expect(alert(stranger)).toContainText(/Try again in 1\d minutes/);
  await openLongGame(page);
});

test("next-auth's own endpoints take nobody's word for a session", async ({ request }) => {
  const { csrfToken } = await (await request.get("/api/auth/csrf")).json();
  const session = JSON.stringify({ id: 1, sessionVersion: "x", name: "Eve" });
  for (const provider of ["credentials", "checked"]) {
    await request.post(`/api/auth/callback/${provider}`, { form: { csrfToken, session } });
  }
  expect(JSON.stringify(await request.storageState())).not.toContain("session-token");
});

test("with no admin key and no providers, neither is offered", async ({ page }) => {
  const database = await scratchDatabase(process.env.TEST_DATABASE_URL);
  const app = await startApp({ DATABASE_URL: database.url, MARK_POOL_SIZE: "1" });
  expect((await page.goto(`${app.url}/admin`)).status()).toBe(404);
  await page.goto(`${app.url}/sign-in`);
  await expect(page.getByRole("main").getByRole("button")).toHaveText(["Sign in"]);
  await app.stop();
  await database.close();
});
