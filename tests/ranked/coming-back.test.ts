import { afterEach, describe, expect, test, vi } from "vitest";
import { occasionAt, shouldAsk } from "@/app/_features/account/occasions";
import { waitingIn } from "@/app/_features/home/waiting";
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

test("the home page leads with the last game played, unless the task's card resumes it", () => {
  const task = { id: 4, open: true, effort: { state: "working" } };
  const unfinished = [
    { id: 7, mode: "task", stage: 4 },
    { id: 9, mode: "ladder", stage: 4 },
  ];
  expect(waitingIn({ tasks: [], duels: [], unfinished }).game.id).toBe(7);
  expect(waitingIn({ tasks: [task], duels: [], unfinished })).toEqual({
    task,
    game: unfinished[1],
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
