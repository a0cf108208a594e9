import { UnrecognizedActionError } from "next/dist/client/components/unrecognized-action-error";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { PATIENCE_MS, Sender } from "@/app/_browser/sender";
import released from "../released/ac1769c/browser.json";

const drop = () => Promise.reject(new TypeError("Failed to fetch"));
const hang = () => new Promise(() => {});
const replaced = () => Promise.reject(new UnrecognizedActionError("No such action."));
const done = async () => "done";

let stored;
let reload;
let siteIsUp;
beforeEach(() => {
  stored = new Map();
  reload = vi.fn();
  siteIsUp = true;
  vi.useFakeTimers();
  vi.stubGlobal("location", { reload });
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

test("a run is kept, and tried for as long as it takes", async () => {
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
  await senderFor([replaced]).sender.send("move");
  const { sender, call } = senderFor([replaced]);
  sender.resume(() => true);
  await vi.advanceTimersByTimeAsync(1);
  expect(call).toHaveBeenCalledWith("move");
  expect([sender.current().status, reload.mock.calls.length]).toEqual(["unconfirmed", 1]);
});

test("a carried request that is no longer wanted is dropped", async () => {
  await senderFor([replaced]).sender.send("move");
  const { sender, call } = senderFor([done]);
  sender.resume(() => false);
  expect([call.mock.calls.length, stored.size]).toEqual([0, 0]);
});

test.each([
  ["move", "25", { id: 25, seen: 2, move: "1" }],
  ["sprint", "sprint", { id: 10, answers: "1dddd" }],
])("the %s that a released tab kept is found", (kind, name, request) => {
  stored = new Map(Object.entries(released.storage[kind]));
  expect(senderFor([done], { name }).sender.kept()).toMatchObject(request);
});
