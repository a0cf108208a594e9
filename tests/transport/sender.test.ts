import { UnrecognizedActionError } from "next/dist/client/components/unrecognized-action-error";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PATIENCE_MS, Sender } from "@/app/_transport/sender";

const drop = () => Promise.reject(new TypeError("Failed to fetch"));
const hang = () => new Promise(() => {});
const replaced = () => Promise.reject(new UnrecognizedActionError("No such action."));
const done = async () => "done";
const after = (ms, reply) => () => new Promise((resolve) => setTimeout(resolve, ms)).then(reply);
const RUN = { keepsTrying: true };

let stored;
let reload;
let siteIsUp;
beforeEach(() => {
  stored = new Map();
  reload = vi.fn();
  siteIsUp = true;
  vi.useFakeTimers();
  vi.stubGlobal("location", { reload, pathname: "/here" });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("fetch", async () => ({ ok: siteIsUp }));
  vi.stubGlobal("sessionStorage", {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, value),
    removeItem: (key) => stored.delete(key),
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Makes a sender whose server behaves in each of these ways in turn, and then in the last. */
function senderFor(behaviours, options = {}) {
  const call = vi.fn(() => (behaviours.length > 1 ? behaviours.shift() : behaviours[0])());
  return { sender: new Sender({ name: "test", call, ...options }), call };
}

test.each([
  ["drops", drop],
  ["can't reach its database", async () => ({ refusal: "unavailable" })],
])("when the server %s, a move waits to be asked for again", async (_, fail) => {
  const { sender, call } = senderFor([fail, done]);
  await sender.send("move");
  await vi.advanceTimersByTimeAsync(60_000);
  expect([sender.current().status, call.mock.calls.length, stored.size]).toEqual([
    "unconfirmed",
    1,
    0,
  ]);
  await sender.retry();
  expect(sender.current()).toEqual({
    status: "answered",
    reply: "done",
    request: "move",
    earlier: "move",
  });
});

test("a run is kept, and tried through a long outage", async () => {
  const { sender } = senderFor([...Array(40).fill(drop), done], { keepsTrying: true });
  await sender.send("run");
  await vi.advanceTimersByTimeAsync(120_000);
  expect(sender.kept()).toBe("run");
  await vi.advanceTimersByTimeAsync(300_000);
  expect([sender.current().reply, sender.kept()]).toEqual(["done", null]);
});

test("any other refusal is the server's last word", async () => {
  const { sender, call } = senderFor([async () => ({ refusal: "stale" })], { keepsTrying: true });
  await sender.send("run");
  await vi.advanceTimersByTimeAsync(60_000);
  expect([sender.current().reply, call.mock.calls.length]).toEqual([{ refusal: "stale" }, 1]);
});

test("a reply that comes after patience has run out is still taken", async () => {
  const slow = () => new Promise((resolve) => setTimeout(resolve, 20_000, "done"));
  const { sender } = senderFor([slow]);
  void sender.send("move");
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  expect(sender.current().status).toBe("unconfirmed");
  await vi.advanceTimersByTimeAsync(20_000);
  expect(sender.current().reply).toBe("done");
});

test("a retry gets past a call that hangs by a reload, but not while the site is down", async () => {
  const { sender } = senderFor([hang]);
  void sender.send("move");
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  siteIsUp = false;
  await sender.retry();
  expect([sender.current().status, reload.mock.calls.length]).toEqual(["unconfirmed", 0]);
  siteIsUp = true;
  await sender.retry();
  expect([sender.kept(), reload.mock.calls.length]).toEqual(["move", 1]);
});

test("a request is carried across a deployment by one reload, and no more", async () => {
  const before = senderFor([replaced]).sender;
  void before.send("move");
  await vi.advanceTimersByTimeAsync(1);
  expect([before.current().status, reload.mock.calls.length]).toEqual(["sending", 1]);
  before.keepPending();
  const { sender, call } = senderFor([replaced]);
  sender.resume(() => true);
  await vi.advanceTimersByTimeAsync(1);
  expect(call).toHaveBeenCalledExactlyOnceWith("move");
  expect([sender.current().status, reload.mock.calls.length]).toEqual(["unconfirmed", 1]);
});

test("a carried request that is no longer wanted is dropped", async () => {
  await senderFor([drop], RUN).sender.send("move");
  const { sender, call } = senderFor([done]);
  sender.resume(() => false);
  expect([call.mock.calls.length, stored.size]).toEqual([0, 0]);
});

test("a slow reply to a run is taken, and no call is stacked behind it", async () => {
  const { sender, call } = senderFor([after(40_000, done)], RUN);
  void sender.send("run");
  await vi.advanceTimersByTimeAsync(30_000);
  await sender.retryUnasked();
  expect(sender.current()).toMatchObject({ status: "unconfirmed", willRetry: false });
  await vi.advanceTimersByTimeAsync(10_000);
  expect([sender.current().reply, call.mock.calls.length]).toEqual(["done", 1]);
});

test.each([1000, 20_000])(
  "a run gets past a hung call once the page changes, at %i ms",
  async (ms) => {
    const { sender, call } = senderFor([hang, done], RUN);
    void sender.send("run");
    await vi.advanceTimersByTimeAsync(ms);
    sender.noteNavigation();
    await vi.advanceTimersByTimeAsync(10_000);
    expect([sender.current().reply, call.mock.calls.length]).toEqual(["done", 2]);
    expect(reload).not.toHaveBeenCalled();
  },
);

test("asking again waits for the call that is under way", async () => {
  const { sender, call } = senderFor([after(3000, done)], RUN);
  void sender.send("run");
  const heard = sender.retry().then(() => sender.current().status);
  await vi.advanceTimersByTimeAsync(3000);
  expect([await heard, call.mock.calls.length]).toEqual(["answered", 1]);
});

test("automatic retries end, and say so; the run is kept for the player to send", async () => {
  const { sender, call } = senderFor([drop], RUN);
  await sender.send("run");
  expect(sender.current().willRetry).toBe(true);
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect([sender.current().willRetry, sender.kept(), vi.getTimerCount()]).toEqual([
    false,
    "run",
    0,
  ]);
  call.mockImplementation(done);
  await sender.retry();
  expect(sender.current().reply).toBe("done");
});

test("an automatic retry that meets a new build reloads, with the run kept", async () => {
  const { sender, call } = senderFor([drop, replaced], RUN);
  await sender.send("run");
  await vi.advanceTimersByTimeAsync(60_000);
  expect([sender.kept(), call.mock.calls.length, reload.mock.calls.length]).toEqual(["run", 2, 1]);
});

test("a call that hangs doesn't reload a page that the player has moved on to", async () => {
  const { sender } = senderFor([hang]);
  void sender.send("move");
  await vi.advanceTimersByTimeAsync(PATIENCE_MS);
  const retrying = sender.retry();
  location.pathname = "/elsewhere";
  await retrying;
  expect(reload).not.toHaveBeenCalled();
});

test("a receipt is kept and sent back, and until the site is up it leaves the queue free", async () => {
  const { sender, call } = senderFor([async () => ({ refusal: "unavailable", receipt: 7 }), done], {
    ...RUN,
    amend: (run, { receipt }) => ({ ...run, receipt }),
    canWait: (run) => "receipt" in run,
  });
  siteIsUp = false;
  await sender.send({ id: 1 });
  await vi.advanceTimersByTimeAsync(30_000);
  expect([sender.kept(), call.mock.calls.length]).toEqual([{ id: 1, receipt: 7 }, 1]);
  siteIsUp = true;
  await vi.advanceTimersByTimeAsync(2000);
  expect(call).toHaveBeenLastCalledWith({ id: 1, receipt: 7 });
});

test("a sender that is reset keeps nothing, and ignores a reply that was on its way", async () => {
  const { sender } = senderFor([after(1000, done)], RUN);
  void sender.send("run");
  sender.reset();
  await vi.advanceTimersByTimeAsync(60_000);
  expect([sender.current(), stored.size]).toEqual([{ status: "idle" }, 0]);
});
