import { afterEach, beforeEach, expect, test, vi } from "vitest";

let stored;
beforeEach(() => {
  stored = new Map();
  vi.useFakeTimers();
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
    clear: () => stored.clear(),
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Loads the tab's scripts afresh, as a reload does. */
async function loadPage() {
  vi.resetModules();
  return {
    ...(await import("@/app/_ui/browser/tab-owner")),
    ...(await import("@/app/_features/sprint/run-in-play")),
  };
}

test.each([
  ["a visitor becomes a guest", null, 1, true],
  ["a guest signs up", 1, 1, true],
  ["a player signs out", 1, null, false],
  ["another player signs in", 1, 2, false],
])("when %s, whether the tab remembers is as it should be", async (_, before, after, remembers) => {
  (await loadPage()).claimTab(before);
  stored.set("marks", "1,2");
  const { claimTab, onPlayerGone } = await loadPage();
  const forget = vi.fn();
  onPlayerGone(forget);
  claimTab(after);
  expect([stored.has("marks"), forget.mock.calls.length]).toEqual(
    remembers ? [true, 0] : [false, 1],
  );
});

test.each([
  ["runs on", 20_000],
  ["is set back", -3_600_000],
])("a reload keeps a run's answers and its clock, if the device's clock %s", async (_, shift) => {
  const first = await loadPage();
  first.beginRun({ id: 1, numbers: [3, 4], dealtAt: 1000, elapsedMs: 11_000 }, "/sprint");
  first.recordAnswers("d");
  expect(first.runInPlay().elapsed()).toBe(11_000);
  vi.setSystemTime(Date.now() + shift);
  const second = await loadPage();
  second.restoreRun(32_000);
  const { run, elapsed } = second.runInPlay();
  expect([run.answers, elapsed()]).toEqual(["d", 31_000]);
});
