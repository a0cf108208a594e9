import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { forward, listenOnLoopback } from "../../scripts/harness/proxy";
import { expect, hydrated, link, test } from "../support/browser";

/** Starts a proxy that sends half of each page or action reply that the router asks for, and hangs up. */
async function startCuttingProxy(baseURL) {
  const server = createServer((from, to) => {
    if (from.headers.rsc || from.headers["next-action"]) cutInHalf(to, () => server.emit("cut"));
    forward(from, to, Number(new URL(baseURL).port), { "accept-encoding": "identity" });
  });
  return { ...(await listenOnLoopback(server)), nextCut: () => once(server, "cut") };
}

function cutInHalf(response, onCut) {
  const send = response.write.bind(response);
  const chunks = [];
  response.write = (chunk) => chunks.push(chunk) > 0;
  response.end = async () => {
    const whole = Buffer.concat(chunks);
    send(whole.subarray(0, whole.length / 2));
    // Long enough for the browser to read the half, which it drops if the connection goes at once.
    await setTimeout(500);
    response.destroy();
    onCut();
  };
}

test("an answer that is cut off halfway leaves the page, and a link still arrives", async ({
  device,
  baseURL,
  problems,
}) => {
  const proxy = await startCuttingProxy(baseURL);
  const page = await device({ baseURL: proxy.url });
  await page.goto("/sign-up");
  await hydrated(page);
  await page.getByLabel("Name").fill("Half typed");

  await Promise.all([
    proxy.nextCut(),
    page.waitForEvent("requestfailed", (request) => request.method() === "POST"),
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ]);
  await expect(page.getByLabel("Name")).toHaveValue("Half typed");

  await link(page, "Leaderboard").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Leaderboard");
  expect(problems.splice(0).filter((text) => !text.includes("RSC payload"))).toEqual([]);
  proxy.close();
});
