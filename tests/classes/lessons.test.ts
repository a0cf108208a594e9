import { afterEach, expect, test, vi } from "vitest";
import { LESSONS } from "@/app/_features/teach/plans";
import { parseDue } from "@/lib/classes/tasks/due-date";
import { PRESETS } from "@/lib/game/presets";
import { DIVISORS, MARK, misere } from "@/lib/game/rules";
import { sumOf } from "@/lib/lists";
import { checkTerms } from "@/lib/modes/task";
import { solveWorksheet } from "@/lib/practice/worksheet";
import { range } from "@/lib/range";
import { callsIn } from "@/lib/server/classes/activities";
import { dealSprint } from "@/lib/sprint/deal";
import { ANSWERS, answerTo, markRun, WRONG_COST } from "@/lib/sprint/run";
import { seeded } from "../support/random";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  [{}, undefined],
  [{ low: 1, high: 9999, wins: 10 }, undefined],
  [{ heaps: 3, low: 1, high: 3 }, undefined],
  [{ low: 0 }, "task-range"],
  [{ high: 10_000 }, "task-range"],
  [{ low: 2.5 }, "task-range"],
  [{ low: NaN }, "task-range"],
  [{ low: 13 }, "task-range-order"],
  [{ wins: 11 }, "task-wins"],
  [{ rules: misere(MARK), heaps: 2 }, "task-reverse-heaps"],
  [{ low: 3, high: 5 }, "task-one-sided"],
  [{ low: 6, high: 6 }, "task-one-sided"],
  [{ heaps: 2, low: 7, high: 7 }, "task-one-sided"],
  [{ heaps: 3, low: 3, high: 5 }, "task-one-sided"],
])("a task with %j is refused as %s", (changes, refusal) => {
  const terms = { ...PRESETS.classic, low: 3, high: 12, wins: 3, ...changes };
  expect(checkTerms(terms)?.refusal).toBe(refusal);
});

test.each([
  ["2027-03-12", "Europe/Berlin", "2027-03-12T22:59:59.999Z"],
  ["2027-03-28", "Europe/Berlin", "2027-03-28T21:59:59.999Z"],
  ["2027-03-11", "Pacific/Kiritimati", "2027-03-11T09:59:59.999Z"],
  ["2027-03-10", "Asia/Kathmandu", "2027-03-10T18:14:59.999Z"],
  ["2027-03-10", "Pacific/Pago_Pago", "2027-03-11T10:59:59.999Z"],
  ["2027-03-10", "Nowhere", "2027-03-10T23:59:59.999Z"],
  ["2027-03-10", "Pacific/Kiritimati", "due-past"],
  ["2027-02-30", "UTC", "due-date"],
  ["2029-01-01", "UTC", "due-date"],
  ["", "UTC", undefined],
])("due on %j in %s is %s", (due, zone, expected) => {
  const parsed = parseDue({ due, zone }, new Date("2027-03-10T12:00Z"));
  expect(parsed.refusal ?? parsed.dueAt?.toISOString()).toBe(expected);
});

test("with no lives a run goes on, and a minute of guessing scores less than three right answers", () => {
  expect(markRun([3, 3, 3, 3, 3, 3, 3], "d1d1dd1".replaceAll("d", "0"), true)).toMatchObject({
    score: 1,
    answered: 7,
    over: true,
  });
  const random = seeded(1);
  const numbers = dealSprint(random);
  const guesses = range(1, 300).map(() =>
    range(1, 60)
      .map(() => ANSWERS[random(3)])
      .join(""),
  );
  const scores = guesses.map((answers) => markRun(numbers, answers, true).score);
  expect(sumOf(scores) / scores.length).toBeLessThan(1);
  const byParity = range(1, 40).map(() => {
    const dealt = dealSprint(random);
    const answers = dealt.slice(0, 60).map((number) => (number % 2 === 1 ? "1" : "0"));
    const { missed } = markRun(dealt, answers.join(""), true);
    return 60 - missed.length - WRONG_COST * missed.length;
  });
  expect(Math.abs(sumOf(byParity) / byParity.length)).toBeLessThan(5);
  expect(markRun(numbers, numbers.slice(0, 3).map(answerTo).join(""), true).score).toBe(3);
});

test("every lesson lasts 45 minutes, and its task is fair", () => {
  for (const { steps, task } of LESSONS) {
    const ends = steps.map(({ until }) => until);
    expect([ends.at(-1), ends]).toEqual([45, ends.toSorted((a, b) => a - b)]);
    expect(checkTerms({ ...PRESETS[task.preset], ...task })).toBeNull();
  }
});

test("the worksheet has its answers under all 64 rules", () => {
  expect(solveWorksheet(MARK)).toMatchObject({
    losing: [2, 6, 8, 10, 14, 18, 22, 24, 26, 30],
    nextLosing: [32, 34, 38],
    challenge: { trap: 24 },
  });
  for (const bits of range(0, 7)) {
    const subtract = [1, ...[2, 3, 4].filter((_, bit) => bits & (1 << bit))];
    const all = DIVISORS.flatMap((divide) =>
      ["wins", "loses"].map((last) => ({ subtract, divide, last })),
    );
    for (const rules of all) expect(solveWorksheet(rules).nextLosing).toHaveLength(3);
  }
});

test("each round is a new call, and a contest comes first", () => {
  const states = {
    contest: { id: 4, open: true },
    tournament: { id: 2, round: 1, open: true },
    task: { justSet: 9 },
  };
  expect(callsIn(states).map(({ name }) => name)).toEqual([
    "contest 4",
    "tournament 2 1",
    "task 9",
  ]);
  expect(
    callsIn({ contest: { id: 4, open: false }, tournament: null, task: { justSet: null } }),
  ).toEqual([]);
});
