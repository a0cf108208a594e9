import { expect, test } from "vitest";
import { shareText } from "@/app/_features/ranked/share-button";
import { addDays, mondayOf } from "@/lib/calendar";
import { isLosing } from "@/lib/game/solver";
import { drawStart } from "@/lib/game/starts";
import { dailySet } from "@/lib/modes/daily";
import { climbOf, LEVELS } from "@/lib/modes/ladder";
import { MODES } from "@/lib/modes/modes";
import { range } from "@/lib/range";
import { LEADERBOARDS } from "@/lib/scores/leaderboards";
import { t } from "../support/english";
import { seeded } from "../support/random";

test.each(LEVELS)("%#: from $low to $high: going first is right half the time", (level) => {
  const random = seeded(7);
  const starts = range(1, 2000).map(() => drawStart(level, random));
  expect(starts.every((start) => start.length === level.heaps)).toBe(true);
  expect(starts.flat().filter((size) => size < level.low || size > level.high)).toEqual([]);
  expect(starts.filter((start) => isLosing(level.rules, start)).length / 2000).toBeCloseTo(0.5, 1);
});

test.each([
  ["", 0, 0],
  ["1w 1w", 0, 2],
  ["1w 1w 1?", 0, 2],
  ["1w 1w 1l 1w", 0, 1],
  ["1w 1w 1w", 1, 0],
  ["1w 1w 1w 2r", 1, 0],
  ["1w 1w 2w", 1, 1],
  ["12w 12w 12w", 12, 0],
])("after %j, %i levels are passed and the run is %i", (games, passed, run) => {
  const outcomes = { w: "won", l: "lost", r: "resigned", "?": null };
  const results = games
    .split(" ")
    .filter(Boolean)
    .map((game) => ({ stage: parseInt(game), outcome: outcomes[game.at(-1)] }));
  expect(climbOf(results)).toEqual({ passed, run });
});

test.each([
  ["2026-12-25", { subtract: [1], divide: 5, last: "wins" }, [17, 36, 14, 13, 18]],
  ["2027-01-01", { subtract: [1, 2, 3], divide: 4, last: "wins" }, [25, 8, 28, 10, 17]],
  ["2028-02-29", { subtract: [1, 4], divide: 4, last: "loses" }, [38, 30, 16, 15, 40]],
])("the set of %s never changes", (day, rules, starts) =>
  expect(dailySet(day)).toEqual({ rules, starts }),
);

test("over ten years, any 29 days have all 29 rules, and each day five fair starts", () => {
  const sets = range(0, 3650).map((n) => dailySet(addDays("2026-12-01", n)));
  const names = sets.map(({ rules }) => `${rules.subtract}/${rules.divide} ${rules.last}`);
  expect(new Set(names).size).toBe(29);
  expect(
    range(0, 3600).filter((from) => new Set(names.slice(from, from + 29)).size !== 29),
  ).toEqual([]);
  for (const dull of ["1,2/2 loses", "1,2,3/2 wins", "1,2,3/2 loses"]) {
    expect(names).not.toContain(dull);
  }
  for (const { rules, starts } of sets) {
    expect(new Set(starts.filter((start) => start >= 8 && start <= 40)).size).toBe(5);
    expect(new Set(starts.map((start) => isLosing(rules, [start]))).size).toBe(2);
  }
});

test("a week runs from Monday to Sunday, across New Year", () => {
  expect(["2026-12-27", "2026-12-28", "2027-01-03", "2027-01-04"].map(mondayOf)).toEqual([
    "2026-12-21",
    "2026-12-28",
    "2026-12-28",
    "2027-01-04",
  ]);
});

test("a shared result has the date, five marks and the link", () => {
  expect(shareText(t, "2027-01-01", ["won", "lost", "resigned", null], "http://mark.test")).toBe(
    "MARK daily 2027-01-01\n✅❌❌⬜⬜\nhttp://mark.test/daily",
  );
});

test("no two modes share a leaderboard's name", () =>
  expect(Object.values(MODES).flatMap((mode) => Object.keys(mode.leaderboards))).toEqual(
    LEADERBOARDS.filter((name) => name !== "sprint"),
  ));
