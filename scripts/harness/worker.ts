import type { Page } from "@playwright/test";
import { expect } from "./expect";

/** One entry in the browser's Cache Storage: its address and its text. */
export type Cached = { url: string; text: string };

/** Waits until a service worker controls the page. */
export async function workerIsReady(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

/** Reads everything in every cache of the page's site. */
export function readCaches(page: Page): Promise<Cached[]> {
  return page.evaluate(`(async () => {
    const found = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const response = await cache.match(request);
        found.push({ url: request.url, text: (await response?.text()) ?? "" });
      }
    }
    return found;
  })()`);
}

/**
 * Opens practice and makes a move. Call it while the server is down, so that the service worker
 * must serve the page.
 */
export async function practiseOffline(page: Page): Promise<void> {
  await page.goto("/practice?start=12&opponent=friend");
  await expect(page.getByRole("banner")).toContainText("Offline");
  await page.getByRole("button", { name: /^Divide by/ }).click();
  await expect(page.getByRole("status")).toContainText("Position is: 6");
}
