import { expect, test } from "vitest";
import { shareText } from "@/app/_features/ranked/share-button";
import { addDays, mondayOf } from "@/lib/calendar";
import { isLosing, winningChoices } from "@/lib/game/solver";
import { drawGame } from "@/lib/game/starts";
import { stateAt } from "@/lib/game/state";
import { fairStarts } from "@/lib/game/tiles/deal";
import { formatHands } from "@/lib/game/tiles/hand";
import { dailySet } from "@/lib/modes/daily";
import { climbOf, LEVELS } from "@/lib/modes/ladder";
import { MODES } from "@/lib/modes/modes";
import { range } from "@/lib/range";
import { LEADERBOARDS } from "@/lib/scores/leaderboards";
import { t } from "../support/english";
import { seeded } from "../support/random";

test.each(LEVELS.slice(0, 12))(
  "%#: from $low to $high: going first is right half the time",
  (level) => {
    const random = seeded(7);
    const starts = range(1, 2000).map(() => drawGame(level, random).start);
    expect(starts.every((start) => start.length === level.heaps)).toBe(true);
    expect(starts.flat().filter((size) => size < level.low || size > level.high)).toEqual([]);
    expect(
      starts.filter((start) => isLosing(stateAt(level.rules, start))).length / 2000,
    ).toBeCloseTo(0.5, 1);
  },
);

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
  ["2026-12-30", { subtract: [1], divide: 3, last: "loses" }, [36, 34, 39, 33, 16]],
  ["1999-02-28", { subtract: [1, 4], divide: 4, last: "wins" }, [31, 21, 32, 12, 24]],
])("the set of %s never changes", (day, rules, starts) =>
  expect(dailySet(day)).toEqual(starts.map((start) => ({ rules, start: [start] }))),
);

test.each([
  [
    "2026-12-31",
    ["8 4d3/2d4", "18 25d4/4d3d5", "40 4d3d4/45d3", "106 4d3d4/1d3d4", "60 12d3d5/12d4d5"],
  ],
  [
    "2027-01-01",
    ["6 2d3/3d2", "13 3d4d5/4d4d5", "17 1d2d3/4d2d3", "40 13d2/1d2d4", "56 15d2d5/45d4d5"],
  ],
  [
    "2028-02-29",
    ["7 2d3/3d3", "14 14d3/4d4d5", "32 12d4/5d3d5", "127 1d4d5/4d2d4", "66 34d2d5/45d3d4"],
  ],
])("the deals of %s never change", (day, deals) =>
  expect(dailySet(day).map(({ rules, start }) => `${start} ${formatHands(rules.hands)}`)).toEqual(
    deals,
  ),
);

test("over a year of tiles, each game is a fair deal of its grade, and going first is right half the time", () => {
  const games = range(0, 364).flatMap((n) => dailySet(addDays("2026-12-31", n)));
  const firsts = games.map((game) => winningChoices(game).join());
  expect(
    games.filter(
      ({ rules, start: [start] }, index) =>
        !fairStarts(rules, 1 + (index % 5), firsts[index]).includes(start),
    ),
  ).toEqual([]);
  expect(firsts.filter((first) => first === "player").length / games.length).toBeCloseTo(0.5, 1);
});

test("over the ten years before tiles, any 29 days have all 29 rules, and each day five fair starts", () => {
  const sets = range(0, 3650)
    .map((n) => dailySet(addDays("2026-12-30", -n)))
    .map((set) => ({ rules: set[0].rules, starts: set.flatMap(({ start }) => start) }));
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
    expect(new Set(starts.map((start) => isLosing(stateAt(rules, [start])))).size).toBe(2);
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

test("a shared result has the date, any grades, five marks and the link", () => {
  expect(
    shareText(t, "2027-01-01", ["won", "lost", "resigned", null], "http://mark.test/daily"),
  ).toBe("MARK daily 2027-01-01\n1️⃣2️⃣3️⃣4️⃣5️⃣\n✅❌❌⬜⬜\nhttp://mark.test/daily");
  expect(shareText(t, "2026-12-30", ["won"], "/daily")).toBe(
    "MARK daily 2026-12-30\n✅⬜⬜⬜⬜\n/daily",
  );
});

test("no two modes share a leaderboard's name", () =>
  expect(Object.values(MODES).flatMap((mode) => Object.keys(mode.leaderboards))).toEqual(
    LEADERBOARDS.filter((name) => name !== "sprint"),
  ));
