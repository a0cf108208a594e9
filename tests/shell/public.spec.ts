import { expect, link, test } from "../support/browser";

const meta = (html, name) =>
  new RegExp(`(?:name|property)="${name}" content="([^"]*)"`).exec(html)?.[1];

test("the sitemap's pages are indexed, and no personal page is", async ({
  page,
  name,
  baseURL,
}) => {
  const read = async (path) => (await page.request.get(path)).text();
  expect(await read("/robots.txt")).toContain(`Sitemap: ${baseURL}/sitemap.xml`);
  const listed = [...(await read("/sitemap.xml")).matchAll(/<loc>(.*?)</g)].map(([, url]) => url);
  expect(listed).toContain(`${baseURL}/daily`);
  for (const url of listed) expect(meta(await read(url), "robots"), url).toBe("index");
  expect(await read("/account")).toContain(name);
  for (const path of [
    "/account",
    "/games",
    "/progress",
    "/admin",
    "/join",
    "/classes/1",
    `/duel/${"a".repeat(22)}`,
  ]) {
    expect(meta(await read(path), "robots"), path).toBe("noindex");
  }
});

test("links have previews of their own, and the icons load", async ({ page, request }) => {
  const pages = await Promise.all(
    ["/", "/daily", "/practice?start=12", "/learn"].map(async (path) =>
      (await request.get(path)).text(),
    ),
  );
  const [texts, images] = ["og:description", "og:image"].map((name) =>
    pages.map((html) => meta(html, name)),
  );
  expect([new Set(texts).size, new Set(images).size, texts[2]]).toEqual([
    4,
    4,
    expect.stringContaining("from 12."),
  ]);
  await page.goto("/");
  const [icon, manifest] = await Promise.all(
    ["icon", "manifest"].map((rel) =>
      page.locator(`link[rel=${rel}]`).first().getAttribute("href"),
    ),
  );
  const { icons } = await (await request.get(manifest)).json();
  for (const url of [icon, "/favicon.ico", ...images, ...icons.map(({ src }) => src)]) {
    expect((await request.get(url)).headers()["content-type"], url).toMatch(/^image\//);
  }
});

test("the host can be reached from the footer, and wherever they are named", async ({ page }) => {
  await page.goto("/recover");
  for (const words of ["Contact", "Whoever runs this site"]) {
    await expect(link(page, words)).toHaveAttribute("href", "mailto:host@example.org");
  }
  await expect(page.getByRole("contentinfo")).toContainText(/MARK \d+\.\d+\.\d+/);
});
