import { expect, test } from "vitest";
import { outlookOf } from "@/app/_features/sprint/outlook";
import { startStopwatch } from "@/app/_features/sprint/stopwatch";
import { parseMoves } from "@/lib/game/move";
import { MARK } from "@/lib/game/rules";
import { decisionsIn, mostMissed, sharesOverTime } from "@/lib/progress/decisions";
import { longestStreak } from "@/lib/progress/streaks";
import { range } from "@/lib/range";
import { dealSprint, depthOf } from "@/lib/sprint/deal";
import { answerTo, markRun, ruleOn } from "@/lib/sprint/run";
import { seeded } from "../support/random";

const random = seeded(3);
const DEALS = range(1, 100).map(() => dealSprint(random));

test("every number from 3 up has the answer that the theorem gives", () => {
  const byTheorem = (n) => {
    if (depthOf(n) % 2 === 0) return "d";
    return n % 2 ? "1" : "0";
  };
  expect(range(3, 9999).filter((n) => answerTo(n) !== byTheorem(n))).toEqual([]);
});

test("the numbers grow as stated, never repeat at once, and favour no answer", () => {
  for (const [index, low, high] of [
    [0, 3, 12],
    [20, 29, 116],
    [40, 280, 1117],
    [239, 2500, 9999],
  ]) {
    const drawn = DEALS.map((numbers) => numbers[index]);
    expect(drawn.filter((n) => n < low || n > high)).toEqual([]);
  }
  expect(DEALS.some((numbers) => numbers.some((n, index) => n === numbers[index + 1]))).toBe(false);
  const answers = DEALS.flat().map(answerTo);
  for (const answer of "1d0") {
    expect(answers.filter((a) => a === answer).length / answers.length).toBeCloseTo(1 / 3, 1);
  }
});

test("half of the pattern scores little", () => {
  const shallow = (n) => {
    if (depthOf(n) !== 1) return "d";
    return n % 2 ? "1" : "0";
  };
  const scores = DEALS.map((numbers) => markRun(numbers, numbers.map(shallow).join("")).score);
  expect(scores.toSorted((a, b) => a - b)[50]).toBeLessThan(12);
  expect(markRun(DEALS[0], DEALS[0].map(answerTo).join(""))).toMatchObject({
    score: 240,
    over: true,
  });
});

test("a run ends at its third miss, whatever follows", () =>
  expect(markRun([3, 4, 6, 7, 8, 9], "10d0d1")).toEqual({
    score: 1,
    missed: [4, 6, 7],
    answered: 4,
    over: true,
  }));

test.each([
  [10, 78_000, "ranked"],
  [10, 78_001, "late"],
  [40, 13_000, "ranked"],
  [41, 13_000, "fast"],
  [1, 100, "fast"],
])("%i answers, %i ms after the deal: %s", (answers, after, ruling) =>
  expect(ruleOn(answers, after)).toBe(ruling),
);

test("neither sleep nor a clock set back stops the stopwatch, even one after the other", () => {
  const clocks = { steady: 0, wall: 1e12 };
  const read = startStopwatch([() => clocks.steady, () => clocks.wall]);
  const after = (steady, wall) => {
    clocks.steady += steady;
    clocks.wall += wall;
    return Math.round(read() / 1000);
  };
  expect([after(1000, 1000), after(0, 9000), after(1000, -3_600_000), after(0, 20_000)]).toEqual([
    1, 10, 11, 31,
  ]);
});

test.each([
  ["classic", 12, "player", "11dd11", [[12, false]]],
  ["classic", 5, "player", "d11", [[5, true]]],
  [
    "ladder",
    6,
    "opponent",
    "1d11",
    [
      [6, true],
      [5, true],
    ],
  ],
  ["ladder", 6, "player", "1d11", [[6, false]]],
  ["daily", 6, null, "", []],
])(
  "in a %s game from %i (%s first, %s), the decisions are %j",
  (mode, start, first, moves, expected) => {
    const game = { rules: MARK, start: [start], first, moves: parseMoves(moves, MARK) };
    expect(
      decisionsIn(game, mode !== "classic").map(({ position, right }) => [position[0], right]),
    ).toEqual(expected);
  },
);

test("the share looks at the last fifty decisions", () => {
  const shares = sharesOverTime(range(1, 100).map((n) => ({ right: n > 60 })));
  expect([shares.length, shares[0], shares.at(-1)]).toEqual([91, 0, 80]);
  expect(sharesOverTime([{ right: true }, { right: false }])).toEqual([50]);
});

test("misses are ranked by count, apart under other rules", () => {
  const misses = [5, 12, 12, 9].map((n) => ({ rules: MARK, position: [n] }));
  const other = { rules: { ...MARK, divide: 3 }, position: [12] };
  expect(mostMissed([other, ...misses], 2)).toMatchObject([
    { position: [12], times: 2 },
    { position: [9], times: 1 },
  ]);
});

test("the longest streak may be an old one", () =>
  expect(longestStreak(new Set(["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-05"]))).toBe(3));

test.each([
  [undefined, 78_000, "open"],
  [undefined, 78_001, "overdue"],
  [78_000, 500_000, "received"],
  [78_001, 500_000, "overdue"],
])("an unconfirmed run with a receipt from %s ms is, at %i ms, %s", (arrived, now, outlook) => {
  const dealtAt = { server: 1_000_000, device: 0 };
  const receipt = arrived && { arrivedAt: dealtAt.server + arrived };
  expect(outlookOf({ dealtAt, receipt }, now)).toBe(outlook);
});
