import { createServer } from "node:https";
import { forward, listenOnLoopback } from "../../scripts/harness/proxy";
import { loopbackCertificate } from "../../scripts/harness/tls";
import {
  button,
  enter,
  expect,
  freshName,
  interceptAction,
  link,
  moves,
  openLongGame,
  pressInMenu,
  pressMove,
  subtract,
  test,
} from "../support/browser";

/** Makes the page's next call name an action that the server doesn't have, as after a deployment. */
function replaceAction(page) {
  return interceptAction(page, (route) =>
    route.continue({
      headers: { ...route.request().headers(), "next-action": "40".padEnd(42, "0") },
    }),
  );
}

test("the health check answers", async ({ request }) => {
  const response = await request.get("/api/health");
  expect([response.status(), await response.json()]).toEqual([200, { status: "ok" }]);
});

test("a tab from before a deployment makes its next move by itself", async ({ page, name }) => {
  await openLongGame(page);
  await replaceAction(page);
  await Promise.all([page.waitForEvent("load"), subtract(page).click()]);
  await expect(moves(page)).toHaveCount(2);
  await expect(moves(page).first()).toContainText(`${name} chose to subtract 1.`);
});

test("a duel's move is carried across a deployment too", async ({ page, name, device }) => {
  await page.goto("/duel");
  await button(page, "Create link").click();
  await page.waitForURL(/duel\/./);
  const friend = await device();
  await friend.goto(page.url());
  await button(friend, "Accept").click();
  await button(friend, "They go first").click();
  await expect(subtract(page)).toBeEnabled();
  await replaceAction(page);
  await Promise.all([page.waitForEvent("load"), subtract(page).click()]);
  await expect(moves(friend)).toHaveText([new RegExp(`^${name} chose to subtract 1`)]);
});

for (const style of ["keeps the Host header", "sends X-Forwarded-Host, through a second proxy"]) {
  test(`it works behind an HTTPS proxy that ${style}`, async ({ device, baseURL }) => {
    const { port, host } = new URL(baseURL);
    const proxy = await listenOnLoopback(
      createServer(await loopbackCertificate(), (from, to) => {
        const hosts = style.startsWith("keeps")
          ? {}
          : {
              host,
              "x-forwarded-host": `${from.headers.host}, ${host}`,
              "x-forwarded-proto": "https, http",
            };
        forward(from, to, Number(port), { "x-forwarded-proto": "https", ...hosts });
      }),
    );
    const page = await device({
      baseURL: `https://mark.test:${proxy.port}`,
      ignoreHTTPSErrors: true,
    });
    const name = freshName();
    await enter(page, "/sign-up", name);
    await pressInMenu(page, "Sign out");
    await expect(link(page, "Sign in")).toBeVisible();
    await enter(page, "/sign-in", name);
    await openLongGame(page);
    await pressMove(page, "-");
    await expect(moves(page)).toHaveCount(2);
    expect((await page.reload()).headers()["strict-transport-security"]).toContain("max-age");
    const cookies = await page.context().cookies();
    expect(cookies.map(({ name }) => name)).toContain("__Secure-authjs.session-token");
    for (const cookie of cookies) {
      expect(cookie).toMatchObject({ secure: true, httpOnly: true, sameSite: "Lax" });
    }
    proxy.close();
  });
}
