import { afterEach, describe, expect, test, vi } from "vitest";
import { occasionAt, shouldAsk } from "@/app/_features/account/occasions";
import { isStreakAtRisk, nextStepOf } from "@/app/_features/home/next-step";
import { claimKept, keep, readKept } from "@/app/_ui/browser/kept";
import { weeksOfMonth } from "@/lib/calendar";
import { parseAskedDay } from "@/lib/modes/past-day";
import { range } from "@/lib/range";

test.each([
  [undefined, { day: "2026-12-29" }],
  ["2026-12-01", { day: "2026-12-01" }],
  [" 2026/12/1.", { day: "2026-12-01" }],
  ["٢٠٢٦-١٢-٠١", { day: "2026-12-01" }],
  ["2024-02-29", { day: "2024-02-29" }],
  ["2026-12-30", { problem: "future" }],
  ["2026-02-29", { problem: "not-a-date" }],
  ["01-12-2026", { problem: "not-a-date" }],
  [["2026-12-01", "2026-12-02"], { problem: "not-a-date" }],
  [`2026-12-01${" ".repeat(40)}`, { problem: "not-a-date" }],
  ["1969-12-31", { problem: "too-early" }],
])("a link's day %j is %j", (asked, answer) =>
  expect(parseAskedDay(asked, "2026-12-29")).toEqual(answer),
);

test.each([
  ["2027-02-14", 4, 0, 28],
  ["2026-12-29", 5, 1, 31],
  ["2026-03-01", 6, 6, 31],
])("the month of %s has %i weeks, and starts in column %i", (day, rows, column, days) => {
  const weeks = weeksOfMonth(day);
  expect(weeks).toHaveLength(rows);
  expect(weeks[0].findIndex(Boolean)).toBe(column);
  expect(weeks.flat().filter(Boolean)).toHaveLength(days);
});

test("a guest is asked once when there is something to keep, and then only at milestones", () => {
  const asked = {};
  const askedAt = [];
  const results = [
    ...range(1, 12).map((wins) => ["wins", wins]),
    ["wins", 12],
    ["levels", 1],
    ["levels", 4],
  ];
  for (const [measure, count] of results) {
    const occasion = occasionAt(measure, count);
    if (!occasion || !shouldAsk(occasion, asked)) continue;
    asked[measure] = occasion.threshold;
    askedAt.push(`${count} ${measure}`);
  }
  expect(askedAt).toEqual(["3 wins", "10 wins", "4 levels"]);
});

describe("the home page leads with", () => {
  const nothing = {
    tasks: [],
    duels: [],
    unfinished: [],
    todaysGames: [],
    ladderGames: [],
    streak: 0,
  };
  const todaysGames = range(1, 5).map(() => ({ outcome: "lost" }));
  const unfinished = [{ id: 7 }];
  const topped = range(1, 3).map(() => ({ stage: 18, outcome: "won" }));

  test.each([
    ["daily", {}],
    ["game", { unfinished }],
    ["daily", { unfinished, streak: 2 }],
    ["game", { unfinished, streak: 3, todaysGames }],
    ["ladder", { todaysGames }],
    ["classic", { todaysGames, ladderGames: topped }],
  ])("%s, given %j", (kind, overview) =>
    expect(nextStepOf({ ...nothing, ...overview }).kind).toBe(kind),
  );

  test("a warning only while a streak needs today's set", () => {
    const overviews = [{}, { streak: 2 }, { streak: 3, todaysGames }];
    const warned = overviews.map((overview) => isStreakAtRisk({ ...nothing, ...overview }));
    expect(warned).toEqual([false, true, false]);
  });
});

describe("what a browser keeps", () => {
  afterEach(() => vi.unstubAllGlobals());

  test("passes from a visitor to whom they become, and to nobody after", () => {
    const items = new Map();
    vi.stubGlobal("localStorage", {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
    });
    keep("notes", [2]);
    claimKept(1);
    expect(readKept("notes")).toEqual([2]);
    claimKept(null);
    claimKept(1);
    expect(readKept("notes")).toBeUndefined();
    keep("notes", [6]);
    claimKept(2);
    expect(readKept("notes")).toBeUndefined();
  });
});
