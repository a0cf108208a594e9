import { afterEach, beforeEach, expect, test, vi } from "vitest";

let unlessAbsent;

/** An answer that takes so long. */
function after(ms, status = 200) {
  return new Promise((resolve) => setTimeout(resolve, ms, new Response(null, { status })));
}

/** Asks for a page, and gives its status, or null if the network was taken for absent. */
async function load({ pageMs, pingMs, status = 200, pingStatus = 200 }) {
  vi.stubGlobal("fetch", () => after(pingMs, pingStatus));
  const answer = unlessAbsent(after(pageMs, status));
  await vi.advanceTimersByTimeAsync(20_000);
  return (await answer)?.status ?? null;
}

beforeEach(async () => {
  vi.useFakeTimers();
  vi.resetModules();
  ({ unlessAbsent } = await import("@/worker/network"));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a slow server is waited for", async () => {
  expect(await load({ pageMs: 15_000, pingMs: 100 })).toBe(200);
});

test("a network that hangs is absent, and one that is only slow gets through next time", async () => {
  expect(await load({ pageMs: 1e6, pingMs: 1e6 })).toBeNull();
  expect(await load({ pageMs: 8000, pingMs: 4000 })).toBeNull();
  expect(await load({ pageMs: 8000, pingMs: 4000 })).toBe(200);
});

test("a proxy's error page stands for no connection, but the app's own doesn't", async () => {
  expect(await load({ pageMs: 10, pingMs: 10, status: 502, pingStatus: 502 })).toBeNull();
  expect(await load({ pageMs: 10, pingMs: 10, status: 503 })).toBe(503);
});

test("so does the answer that Firefox gives for a failed page", async () => {
  expect(await unlessAbsent(Promise.resolve(Response.error()))).toBeNull();
});
