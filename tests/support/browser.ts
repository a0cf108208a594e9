import { test as base, expect } from "@playwright/test";
import { decode, encode } from "next-auth/jwt";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { button, enter, freshName } from "../../scripts/harness/browser-play";
import { findMisfits } from "../../scripts/harness/misfits";
import { AUTH_SECRET } from "./serve";

export { expect };
export * from "../../scripts/harness/browser-play";

/** Marks a test that depends on how long an animation lasts, such as one of a double click. */
export const REAL_SPEED = { tag: "@real-speed" };

const ANIMATION_SPEED = 20;
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const AXE_OPTIONS = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
  resultTypes: ["violations"],
};

/** Fails a test whose pages log an error or call another host. */
function watch(context, problems) {
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("console", (message) => {
    // Tests cause failed requests on purpose, and check what the page does about them.
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
      problems.push(message.text());
    }
  });
  context.on("request", (request) => {
    const { hostname } = new URL(request.url());
    if (!/^(127\.0\.0\.1|localhost|.*\.test|)$/.test(hostname)) problems.push(`Called ${hostname}`);
  });
}

/**
 * Plays a page's CSS animations faster. A control ignores taps during its half-second entrance, so
 * at real speed nearly every click would wait for one.
 */
async function speedUpAnimations(page, testInfo) {
  if (testInfo.tags.includes(REAL_SPEED.tag)) return;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: ANIMATION_SPEED });
}

export const test = base.extend({
  page: async ({ page }, provide, testInfo) => {
    await speedUpAnimations(page, testInfo);
    await provide(page);
  },
  problems: [
    async ({ context }, provide) => {
      const problems = [];
      watch(context, problems);
      await provide(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  /** The name of a new player, signed in on `page`. */
  name: async ({ page }, provide) => {
    const name = freshName();
    await enter(page, "/sign-up", name);
    await provide(name);
  },
  /** Opens another browser, with no cookies. */
  device: async ({ browser, baseURL, problems }, provide, testInfo) => {
    const contexts = [];
    await provide(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watch(context, problems);
      const page = await context.newPage();
      await speedUpAnimations(page, testInfo);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const alert = (page) => page.getByRole("main").getByRole("alert");
export const status = (page) => page.getByRole("status");
export const subtract = (page) => page.getByRole("button", { name: /^Subtract 1/ });

/** Takes over the page's next call to a server action. */
export async function interceptAction(page, handle) {
  let used = false;
  await page.route("**/*", (route) => {
    if (used || !route.request().headers()["next-action"]) return route.fallback();
    used = true;
    return handle(route);
  });
}

/** Waits until React has taken the page over. */
export function hydrated(page) {
  return page.waitForFunction(() =>
    [...document.querySelectorAll("header a, h1")].every((element) =>
      Object.keys(element).some((key) => key.startsWith("__reactProps")),
    ),
  );
}

/**
 * Lists a page's axe violations. Axe is loaded once a document: `@axe-core/playwright` would load it
 * twice and open another tab for every audit, which costs more than the audit does.
 */
async function findViolations(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${AXE}; undefined`);
  return page.evaluate(async (options) => {
    const { violations } = await window.axe.run(options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, AXE_OPTIONS);
}

/** Checks a page that is 320 px wide for axe violations, text that doesn't fit and sideways scrolling. */
export async function audit(page) {
  await page
    .locator("details")
    .evaluateAll((all) => all.forEach((details) => (details.open = true)));
  await expect(page).toHaveTitle(/MARK/);
  expect.soft(await findViolations(page), page.url()).toEqual([]);
  expect.soft(await findMisfits(page), page.url()).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(320);
}

/** Follows a link. It changes the page in place, so the old page is there until the address changes. */
export async function follow(page, name) {
  const before = page.url();
  await link(page, name).click();
  await page.waitForURL((url) => url.href !== before);
}

/** Opens another browser, signed in as someone whom the harness has made. */
export async function browseAs(device, { url, cookie }, options) {
  const page = await device(options);
  const [name, value] = cookie.split("=");
  await page.context().addCookies([{ name, value, url }]);
  return page;
}

/** Opens the header's menu, and presses a link or a button in it. */
export async function pressInMenu(page, name) {
  await hydrated(page);
  await button(page, "Menu").click();
  await page.getByRole("navigation", { name: "Main" }).getByText(name, { exact: true }).click();
}

/** Follows a link in the header's menu. */
export async function followInMenu(page, name) {
  const before = page.url();
  await pressInMenu(page, name);
  await page.waitForURL((url) => url.href !== before);
}

/** Gives a browser the cookie that it would have long after signing in, when it no longer counts as proof. */
export async function leaveUnattended(page) {
  const cookies = await page.context().cookies();
  const cookie = cookies.find(({ name }) => name === "authjs.session-token");
  const key = { salt: cookie.name, secret: AUTH_SECRET };
  const claims = await decode({ ...key, token: cookie.value });
  const value = await encode({ ...key, token: { ...claims, auth_time: claims.auth_time - 3600 } });
  await page.context().addCookies([{ ...cookie, value }]);
}
