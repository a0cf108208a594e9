import { NextRequest } from "next/server";
import pg from "pg";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { GET } from "@/app/api/listen/route";
import { HOLD_MS, MAX_TOPICS } from "@/lib/live";
import { range } from "@/lib/range";
import { openContest } from "@/lib/server/classes/contest/contests";
import { callsTopic, screenTopic } from "@/lib/server/classes/topics";
import { createDuel } from "@/lib/server/duels/invitations";
import { duelTopic, invitationTopic } from "@/lib/server/duels/topics";
import { awaitNews, MAX_HELD } from "@/lib/server/live/listen";
import { readLive } from "@/lib/server/live/topic";
import { Watcher } from "@/lib/server/live/watcher";
import { writes } from "@/lib/server/live/writes";
import {
  addClass,
  addDuel,
  addPlayer,
  addPupil,
  addResult,
  asTeacher,
  setUpWorld,
} from "../support/world";

const world = setUpWorld();
vi.mock("next/headers", async () => (await import("../support/request")).nextHeaders);
vi.mock("@/lib/server/context", async (original) => ({
  ...(await original()),
  context: () => world,
}));

// The watcher's pause between reads lasts until it is woken, or until a test ends it.
const pauses = vi.hoisted(() => []);
vi.mock("node:timers/promises", async (original) => {
  const timers = await original();
  function pause(ms, signal) {
    return new Promise((end) => {
      if (signal.aborted) return end();
      signal.addEventListener("abort", end);
      pauses.push({ ms, end });
    });
  }
  return {
    ...timers,
    setTimeout: (ms, value, { signal } = {}) =>
      value === null ? pause(ms, signal) : timers.setTimeout(ms),
  };
});

const wait = (seconds) => (world.time = new Date(world.time.getTime() + 1000 * seconds));
const nextPause = () => vi.waitUntil(() => pauses.shift(), { timeout: 20_000, interval: 5 });

let teacher;
let teaching;
let amir;
let watcher;
let hangUp;
let statements;
beforeEach(async () => {
  teacher = await addPlayer(world, "Ms Khan");
  await addClass(world, teacher);
  teaching = await asTeacher(world, teacher);
  amir = await addPupil(world, "Amir");
  watcher = new Watcher(world);
  hangUp = new AbortController();
  statements = vi.spyOn(pg.Client.prototype, "query");
});
afterEach(() => {
  hangUp.abort();
  writes.emit("write");
  pauses.length = 0;
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Reads a topic as a page does, and gives a function that makes a held request for it. */
async function show(session, topic) {
  const reader = { ctx: world, session };
  const { version } = await readLive(reader, topic);
  return () => awaitNews(watcher, reader, [{ topic, version }], AbortSignal.any([hangUp.signal]));
}

function request(query, headers = {}) {
  const signal = AbortSignal.any([hangUp.signal]);
  return GET(new NextRequest(`http://localhost/api/listen?${query}`, { headers, signal }));
}

test("a write in this process wakes a listener, and the answer carries the change", async () => {
  const news = (await show(amir, callsTopic(1)))();
  await nextPause();
  await openContest(world, teaching);
  writes.emit("write");
  expect((await news)["calls.1"].data.calls).toMatchObject([{ name: "contest 1" }]);
});

test("a write in another process is found by the next read", async () => {
  const news = (await show(amir, callsTopic(1)))();
  const pause = await nextPause();
  await openContest(world, teaching);
  pause.end();
  expect(Object.keys(await news)).toEqual(["calls.1"]);
});

test("a change that came between two requests is answered without waiting for a read", async () => {
  const late = await show(amir, callsTopic(1));
  await openContest(world, teaching);
  void (await show(amir, callsTopic(1)))();
  await nextPause();
  expect(Object.keys(await late())).toEqual(["calls.1"]);
});

test("one statement serves every listener, less often when it is quiet, and none serves nobody", async () => {
  const token = await addDuel(world, teacher, amir);
  const pages = [await show(amir, callsTopic(1)), await show(teacher, duelTopic(token))];
  for (const listen of pages) void listen();
  let pause = await nextPause();
  statements.mockClear();
  for (const number of range(1, 200)) void pages[number % 2]();
  const lengths = [];
  for (const seconds of [59, 1]) {
    wait(seconds);
    pause.end();
    pause = await nextPause();
    lengths.push(pause.ms);
  }
  expect([statements.mock.calls.length, lengths]).toEqual([2, [350, 1050]]);
  const woken = writes.listenerCount("write");
  hangUp.abort();
  pause.end();
  await vi.waitUntil(() => writes.listenerCount("write") < woken);
  expect(statements).toHaveBeenCalledTimes(2);
});

test("a class that opens a page at once shares one statement", async () => {
  statements.mockClear();
  const reader = { ctx: world, session: amir };
  const pages = await Promise.all(range(1, 200).map(() => readLive(reader, callsTopic(1))));
  expect([pages.includes(null), statements.mock.calls.length]).toEqual([false, 1]);
});

test("scores are gathered for a second, and a held request leaves the database free", async () => {
  const news = (await show(teacher, screenTopic(1, { leaderboard: "classic" })))();
  await nextPause();
  await addResult(world, amir, true);
  writes.emit("write");
  const pause = await nextPause();
  expect(watcher.listeners.size).toBe(1);
  await addResult(world, amir, true);
  wait(1);
  pause.end();
  expect((await news)["screen.1.classic"].data.top).toMatchObject([{ name: "Amir", score: 2 }]);
});

test("a request ends by itself, with no news", async () => {
  const listen = await show(amir, callsTopic(1));
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const news = listen();
  vi.advanceTimersByTime(HOLD_MS);
  expect([await news, watcher.listeners.size]).toEqual([{}, 0]);
});

test("when the database fails, every listener is told, and the fault is logged once", async () => {
  const listen = await show(amir, callsTopic(1));
  const log = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const answers = [listen(), listen(), listen()];
  const pause = await nextPause();
  const { db } = world;
  world.db = { $queryRaw: () => Promise.reject(new Error("The database has gone.")) };
  onTestFinished(() => void (world.db = db));
  pause.end();
  expect([await Promise.all(answers), log.mock.calls.length]).toEqual([[null, null, null], 1]);
});

test("past the limit, or if it asks to be, a request is answered at once", async () => {
  const token = await createDuel(world, teacher, "classic");
  const { topic, version } = await readLive({ ctx: world, session: null }, invitationTopic(token));
  const unheld = await request(`${topic}=${version}`, { Prefer: "wait=0" });
  expect([await unheld.json(), unheld.headers.get("Retry-After")]).toEqual([{}, null]);
  for (let held = 0; held < MAX_HELD; held++) void request(`${topic}=${version}`);
  const extra = await request(`${topic}=old`);
  expect(extra.headers.get("Retry-After")).toBe("5");
  expect(await extra.json()).toEqual({ [topic]: { topic, version, data: true } });
});

test.each([
  "",
  range(1, MAX_TOPICS + 1)
    .map((id) => `calls.${id}=1`)
    .join("&"),
  "calls.1=1&nothing.1=1",
  "calls.x=1",
  "calls.1.more=1",
  "class.1.nowhere=1",
  "constructor.1=1",
  "duel.short=1",
  `duel.${"a".repeat(21)}%00=1`,
])("the query '%s' is refused before any work", async (query) => {
  statements.mockClear();
  expect([(await request(query)).status, statements.mock.calls.length]).toEqual([400, 0]);
});

test("an id too large for any class is gone, like any other that isn't there", async () =>
  expect(await (await request("class.999999999999999.classic=1")).json()).toEqual({
    "class.999999999999999.classic": null,
  }));
