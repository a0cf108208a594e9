import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DUEL, IN_LESSON, MEMBER } from "@/app/_transport/idle-limits";
import { HOLD_MS } from "@/lib/live";

const refreshPage = vi.hoisted(() => vi.fn());
vi.mock("@/app/_transport/actions/refresh-page", () => ({ refreshPage }));

const MINUTE = 60_000;
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/** Every request for news, each with a way to answer it. */
let requests;
let isDown;
let channels;
let tab;

/** Stands in for the server, which holds a request until a test answers it or its time is up. */
function serve(address, { signal, headers = {} }) {
  if (isDown) return Promise.reject(new TypeError("Failed to fetch"));
  if (address === "/api/health") return Promise.resolve({ ok: true });
  return new Promise((resolve, reject) => {
    const request = { query: address.split("?")[1], isHeld: !headers.Prefer, isOpen: true };
    request.answer = (news, extra = {}) => {
      request.isOpen = false;
      resolve({ ok: true, headers: new Headers(extra), json: async () => news });
    };
    request.timer = setTimeout(request.answer, request.isHeld ? HOLD_MS : 1, {});
    signal.addEventListener("abort", () => {
      request.isOpen = false;
      reject(new Error("Aborted"));
    });
    requests.push(request);
  });
}

class Channel extends EventTarget {
  constructor() {
    super();
    channels.push(this);
  }
  postMessage(data) {
    for (const other of channels.filter((each) => each !== this)) {
      other.dispatchEvent(new MessageEvent("message", { data }));
    }
  }
}

/** Loads the transport afresh, as a new tab does. */
async function openTab() {
  vi.resetModules();
  const window = new EventTarget();
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  const { listen } = await import("@/app/_transport/listening");
  const { currentConnection } = await import("@/app/_transport/connection");
  const { keepRefreshing } = await import("@/app/_transport/refresh");
  function show(topic, idleLimit = MEMBER, version = "1") {
    const hear = vi.fn();
    return { hear, leave: listen({ topic, version, idleLimit, hear }) };
  }
  return { window, show, currentConnection, keepRefreshing };
}

const open = () => requests.filter(({ isOpen }) => isOpen);
const touch = () => document.dispatchEvent(new Event("pointerdown"));
function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

beforeEach(async () => {
  requests = [];
  channels = [];
  isDown = false;
  vi.useFakeTimers();
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("fetch", vi.fn(serve));
  vi.stubGlobal("BroadcastChannel", Channel);
  vi.stubGlobal("location", { reload: vi.fn() });
  tab = await openTab();
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a tab has one request for all its topics, and each part hears only its own", async () => {
  const duel = tab.show("duel");
  const calls = tab.show("calls");
  await pass(100);
  expect(requests.map(({ query }) => query)).toEqual(["duel=1&calls=1"]);
  const move = { topic: "duel", version: "2", data: "a move" };
  requests[0].answer({ duel: move });
  await pass(100);
  expect([duel.hear.mock.calls, calls.hear.mock.calls]).toEqual([[[move]], []]);
  expect(open().map(({ query }) => query)).toEqual(["duel=2&calls=1"]);
});

test("a new topic replaces the request, one that goes costs nothing, and the last ends it", async () => {
  const calls = tab.show("calls");
  await pass(100);
  const duel = tab.show("duel");
  await pass(100);
  duel.leave();
  await pass(100);
  expect(requests.map(({ isOpen }) => isOpen)).toEqual([false, true]);
  calls.leave();
  await pass(MINUTE);
  expect([requests.length, open()]).toEqual([2, []]);
  expect(tab.currentConnection()).toEqual({ isLost: false, isPaused: false });
});

test("news that was asked for before the page was drawn again is not taken", async () => {
  const before = tab.show("duel");
  await pass(100);
  before.leave();
  const after = tab.show("duel", MEMBER, "3");
  requests[0].answer({ duel: { topic: "duel", version: "2" } });
  await pass(100);
  expect(after.hear).not.toHaveBeenCalled();
  expect(open()[0].query).toBe("duel=3");
});

test("a topic that is gone is not asked for again", async () => {
  const duel = tab.show("duel");
  await pass(100);
  requests[0].answer({ duel: null });
  await pass(MINUTE);
  expect([duel.hear.mock.calls, requests.length]).toEqual([[[null]], 1]);
});

test.each([
  ["a pupil before the lesson", MEMBER, 20],
  ["the projector", IN_LESSON, 60],
  ["a duel", DUEL, 10],
])(
  "%s listens for its time, says that it has stopped, and starts at a touch",
  async (_, idleLimit, minutes) => {
    tab.show("topic", idleLimit);
    await pass(minutes * MINUTE);
    expect([open().length, tab.currentConnection().isPaused]).toEqual([1, false]);
    await pass(120 * MINUTE);
    expect([open().length, tab.currentConnection().isPaused]).toEqual([0, true]);
    expect(requests).toHaveLength(minutes * 2.4);
    touch();
    expect([open().length, tab.currentConnection().isPaused]).toEqual([1, false]);
  },
);

test.each([
  ["a pupil's page at home not at all", MEMBER, 20],
  ["the projector for a school day at most", IN_LESSON, 480],
])("steady news keeps %s", async (_, idleLimit, minutes) => {
  let passed = 0;
  for (; !tab.currentConnection().isPaused; passed += 5) {
    const part = tab.show("topic", idleLimit, String(passed));
    await pass(5 * MINUTE);
    part.leave();
  }
  expect(passed).toBe(minutes + 5);
});

test("a hidden tab stops without a word, unless it shows a duel", async () => {
  const banner = tab.show("calls");
  await pass(100);
  setHidden(true);
  expect([open().length, tab.currentConnection().isPaused]).toEqual([0, false]);
  banner.leave();
  tab.show("duel", DUEL);
  await pass(9 * MINUTE);
  expect(open()).toHaveLength(1);
  await pass(2 * MINUTE);
  expect(open()).toHaveLength(0);
  setHidden(false);
  expect(open()).toHaveLength(1);
});

test("a full server is left alone for as long as it asks", async () => {
  tab.show("duel");
  await pass(100);
  requests[0].answer({}, { "Retry-After": "5" });
  await pass(4900);
  expect(requests).toHaveLength(1);
  await pass(200);
  expect(requests).toHaveLength(2);
});

test("a lost connection is retried more and more slowly, and found again without a hold", async () => {
  tab.show("duel");
  await pass(100);
  isDown = true;
  tab.window.dispatchEvent(new Event("offline"));
  await pass(10 * MINUTE);
  expect(tab.currentConnection().isLost).toBe(true);
  expect(fetch.mock.calls.length).toBeLessThan(60);
  isDown = false;
  tab.window.dispatchEvent(new Event("online"));
  await pass(200);
  expect([tab.currentConnection().isLost, open().length]).toEqual([false, 1]);
});

test("a request that outlasts its hold counts as a lost connection", async () => {
  tab.show("duel");
  await pass(100);
  clearTimeout(requests[0].timer);
  await pass(HOLD_MS + 8000);
  expect(tab.currentConnection().isLost).toBe(true);
  await pass(2200);
  expect(requests.map(({ isHeld }) => isHeld)).toEqual([true, false, true]);
});

test("of eight tabs, the last three hold requests, and the others ask at intervals", async () => {
  const parts = [];
  for (let number = 1; number <= 8; number++) {
    parts.push((await openTab()).show(`tab${number}`));
    await pass(100);
  }
  const holders = () =>
    open()
      .filter(({ isHeld }) => isHeld)
      .map(({ query }) => query);
  expect(holders()).toEqual(["tab6=1", "tab7=1", "tab8=1"]);
  requests.length = 0;
  await pass(10_000);
  expect(requests.filter(({ query }) => query === "tab1=1")).toHaveLength(3);
  for (const part of parts.slice(2)) part.leave();
  await pass(4000);
  expect(holders().sort()).toEqual(["tab1=1", "tab2=1"]);
});

test("a refresh that fails leaves the page as it is, and is made once the site is back", async () => {
  refreshPage.mockReset().mockResolvedValue(null);
  isDown = true;
  tab.keepRefreshing();
  await pass(MINUTE);
  isDown = false;
  await pass(MINUTE);
  expect([refreshPage.mock.calls.length, location.reload.mock.calls.length]).toEqual([1, 0]);
});

test.each([
  ["is got past by a reload", false, 1],
  ["reloads no other page", true, 0],
])("a refresh that hangs %s", async (_, leaves, reloads) => {
  refreshPage.mockImplementation(() => new Promise(() => {}));
  const stop = tab.keepRefreshing();
  await pass(1000);
  if (leaves) stop();
  await pass(MINUTE);
  expect(location.reload).toHaveBeenCalledTimes(reloads);
});

test("a refresh that keeps failing on a healthy site slows down, and is given up after an hour", async () => {
  refreshPage.mockReset().mockRejectedValue(new TypeError("Failed to fetch"));
  tab.keepRefreshing();
  await pass(61 * MINUTE);
  const tries = refreshPage.mock.calls.length;
  expect(tries).toBeLessThan(150);
  await pass(60 * MINUTE);
  expect(refreshPage).toHaveBeenCalledTimes(tries);
});
