import jsQR from "jsqr";
import { PNG } from "pngjs";
import { encode } from "uqr";
import {
  audit,
  button,
  createClass,
  expect,
  follow,
  hydrated,
  link,
  test,
} from "../support/browser";

const PHONE = { viewport: { width: 320, height: 640 } };

test("an address that was mistyped or damaged leads to its page", async ({ request }) => {
  for (const [typed, reached, status] of [
    ["/JOIN", "/join", 200],
    ["/Practice?start=20", "/practice?start=20", 200],
    ["/LEARN).", "/learn", 200],
    ["/join/%", "/join", 200],
    ["/duel/%E0%A4", "/duel", 200],
    ["/%", "/", 200],
    ["/NOWHERE", "/nowhere", 404],
    ["/_next/static/%", "/_next/static/%", 400],
    ["/_nowhere%", "/_nowhere", 404],
  ]) {
    const response = await request.get(typed);
    const { pathname, search } = new URL(response.url());
    expect([pathname + search, response.status()]).toEqual([reached, status]);
  }
});

test("pupils join from the wall's QR code, pasted or typed in capitals, and the header knows them", async ({
  page,
  name,
  device,
}) => {
  await createClass(page, name);
  await follow(page, "Open the projector");
  const picture = page.getByRole("img", { name: "QR code of the link" });
  const { data, width, height } = PNG.sync.read(await picture.screenshot());
  const { data: address, location, version } = jsQR(data, width, height);
  const squareWidth = width / (17 + 4 * version + 8);
  expect(Math.round(location.topLeftCorner.x / squareWidth)).toBe(4);
  const darkAtLevelM = encode(address, { ecc: "M" }).data.flat().filter(Boolean);
  expect((await picture.locator("path").getAttribute("d")).match(/M/g)).toHaveLength(
    darkAtLevelM.length,
  );

  const pupil = await device(PHONE);
  await pupil.goto(`${address.toUpperCase()}.`);
  await expect(pupil.getByRole("heading", { level: 1 })).toHaveText(`Join ${name}`);
  await pupil.goto("/join");
  await hydrated(pupil);
  await pupil.getByLabel("Class code").fill(address);
  await pupil.getByLabel("Your name in this class").fill("בת־שבע");
  await button(pupil, "Join").click();
  await expect(pupil.getByRole("main")).toContainText("You are in as בת־שבע.");
  await expect(pupil.getByRole("link", { name: "Account: בת־שבע" })).toBeVisible();
  await expect(link(pupil, "Sign in")).toBeHidden();
  await audit(pupil);
});
