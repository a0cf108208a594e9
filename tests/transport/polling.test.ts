import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { refreshPage } from "@/app/_transport/actions/refresh-page";
import { steadyPace, ownTurnPace, projectorPace, waitingPace } from "@/app/_transport/paces";
import { startPolling } from "@/app/_transport/polling";
import { refreshForNews } from "@/app/_transport/refresh";

vi.mock("@/app/_transport/actions/refresh-page", () => ({ refreshPage: vi.fn() }));

const MINUTE = 60_000;
const answers = (status) => async () => new Response(null, { status });
const offline = () => Promise.reject(new TypeError("Failed to fetch"));
const hangs = (_address, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener("abort", reject));
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

let network;
beforeEach(() => {
  vi.useFakeTimers();
  network = new EventTarget();
  vi.stubGlobal("document", Object.assign(new EventTarget(), { hidden: false }));
  vi.stubGlobal("addEventListener", network.addEventListener.bind(network));
  vi.stubGlobal("fetch", vi.fn(answers(204)));
  vi.stubGlobal("location", { href: "/here", reload: vi.fn() });
  // The real one runs on a timer that can't be faked.
  vi.spyOn(AbortSignal, "timeout").mockImplementation((ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Starts a page that polls. Its `statuses` are all that it has been told, without repeats. */
function open(pace = waitingPace) {
  const statuses = [];
  const hear = vi.fn(async () => true);
  const onStatus = (status) => statuses.at(-1) !== status && statuses.push(status);
  const stop = startPolling({ address: "/poll", pace, hear, onStatus });
  onTestFinished(stop);
  return { statuses, hear, stop };
}

async function pollsIn(ms) {
  fetch.mockClear();
  await pass(ms);
  return fetch.mock.calls.length;
}

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event("visibilitychange"));
}

describe.each([
  ["a waiting player", waitingPace],
  ["a player whose turn it is", ownTurnPace],
  ["a class", steadyPace],
  ["the projector", projectorPace],
])("%s", (_, pace) => {
  test.each([
    ["the network is gone", offline],
    ["the server hangs", hangs],
    ["the database is gone", answers(503)],
  ])("is told within 15 seconds when %s, and recovers unaided", async (_, fault) => {
    const { statuses } = open(pace);
    await pass(3 * MINUTE + 1001);
    fetch.mockImplementation(fault);
    await pass(15_000);
    expect(statuses).toEqual(["live", "lost"]);
    await pass(20 * MINUTE);
    expect(statuses).toEqual(["live", "lost"]);
    fetch.mockImplementation(answers(200));
    await pass(15_000);
    expect(statuses).toEqual(["live", "lost", "live"]);
  });

  test("hears news within 10 seconds", async () => {
    const { hear } = open(pace);
    await pass(4 * MINUTE + 1001);
    expect(hear).not.toHaveBeenCalled();
    fetch.mockImplementationOnce(answers(200));
    await pass(10_000);
    expect(hear).toHaveBeenCalledOnce();
  });

  test("stops when left alone, says so, and starts again at a touch", async () => {
    const { statuses } = open(pace);
    await pass(11 * MINUTE);
    network.dispatchEvent(new Event("online"));
    expect([await pollsIn(60 * MINUTE), statuses]).toEqual([0, ["live", "paused"]]);
    document.dispatchEvent(new Event("pointerdown"));
    expect([fetch.mock.calls.length, statuses.at(-1)]).toEqual([1, "live"]);
  });
});

test("one dropped poll is not worth a word", async () => {
  const { statuses } = open(ownTurnPace);
  fetch.mockImplementationOnce(offline);
  await pass(MINUTE);
  expect(statuses).toEqual(["live"]);
});

test("a page that can't be brought up to date has lost touch, though its polls get through", async () => {
  const { statuses, hear } = open();
  fetch.mockImplementation(answers(200));
  hear.mockRejectedValue(new Error("The redraw was lost."));
  await pass(15_000);
  expect(statuses).toEqual(["live", "lost"]);
});

test("a page that never gets through gives up after an hour", async () => {
  open();
  fetch.mockImplementation(offline);
  await pass(61 * MINUTE);
  expect(await pollsIn(60 * MINUTE)).toBe(0);
});

test("a hidden tab asks thirty times in ten minutes, however often the network returns", async () => {
  const { statuses } = open();
  setHidden(true);
  expect(await pollsIn(10 * MINUTE - 1)).toBe(30);
  await pass(MINUTE);
  network.dispatchEvent(new Event("online"));
  expect([await pollsIn(60 * MINUTE), statuses]).toEqual([0, ["live"]]);
});

test("a tab asks as soon as it is shown, or the network is back", async () => {
  open(ownTurnPace);
  await pass(2000);
  network.dispatchEvent(new Event("online"));
  expect(fetch).toHaveBeenCalledTimes(2);
  setHidden(true);
  expect(await pollsIn(MINUTE)).toBe(0);
  setHidden(false);
  expect(fetch).toHaveBeenCalledOnce();
});

test("a tab that is shown in the middle of a poll doesn't keep its slow pace", async () => {
  open();
  setHidden(true);
  const slow = () => new Promise((resolve) => setTimeout(resolve, 500)).then(answers(204));
  fetch.mockImplementationOnce(slow);
  await pass(1100);
  setHidden(false);
  expect(await pollsIn(3000)).toBe(3);
});

test("there is one request at a time, and nothing is heard once the page has gone", async () => {
  const { statuses, hear, stop } = open();
  let answer;
  fetch.mockImplementation(() => new Promise((resolve) => (answer = resolve)));
  await pass(3000);
  setHidden(false);
  expect(fetch).toHaveBeenCalledOnce();
  stop();
  answer(new Response("{}"));
  expect([await pollsIn(MINUTE), hear.mock.calls, statuses]).toEqual([0, [], ["live"]]);
});

test.each([
  ["fails leaves the page as it is", offline, "/here", 0],
  ["hangs is got past by a reload", () => new Promise(() => {}), "/here", 1],
  ["hangs reloads no other page", () => new Promise(() => {}), "/elsewhere", 0],
])("a refresh that %s", async (_, fault, href, reloads) => {
  refreshPage.mockImplementation(fault);
  const failure = refreshForNews().catch(String);
  location.href = href;
  await pass(MINUTE);
  expect(await failure).toContain("could not be brought up to date");
  expect(location.reload).toHaveBeenCalledTimes(reloads);
});
