import { expect, test } from "vitest";
import { caveatOn } from "@/app/_features/classes/contest/words";
import { sortMembers } from "@/app/_features/classes/pupils/columns";
import { drawCode, readCode } from "@/lib/classes/code";
import { parseClassName, parsePupilName } from "@/lib/classes/names";
import { range } from "@/lib/range";
import { wallClockIn } from "@/lib/wall-clock";
import { words } from "../support/english";
import { seeded } from "../support/random";

test("a code is six characters, none a vowel or a look-alike", () => {
  const random = seeded(1);
  for (const code of range(1, 500).map(() => drawCode("class", random))) {
    expect(code).toMatch(/^[^AEIOU01L2Z5S8BGQ]{6}$/);
  }
});

test.each([
  "kmx347",
  " KMX 347\n",
  "kmx-347",
  "KMX–347",
  "ｋｍｘー３４７",
  "кмх347",
  "KMX٣٤٧",
  "KMX\u200b347.",
])("%j is the code KMX347", (typed) => expect(readCode(typed)).toBe("KMX347"));

test.each([
  ["  7B \t Maths ", "7B Maths"],
  ["<b>Échecs & co</b>", "<b>Échecs & co</b>"],
  ["🎲".repeat(60), "🎲".repeat(60)],
  ["x".repeat(61), { refusal: "class-name" }],
  [" \u200b ", { refusal: "class-name" }],
])("the class name %j is %j", (typed, expected) => expect(parseClassName(typed)).toEqual(expected));

test.each(["Computer", "Admin", "Guest 1234"])("no pupil is called %s", (name) =>
  expect(parsePupilName(name)).toEqual({ refusal: "name-unacceptable" }),
);

test("pupils sort by number, and those with no figure come last either way", () => {
  const pupils = [
    ["Al", null],
    ["Bo", 10],
    ["Cy", 9],
    ["Di", 0],
  ].map(([name, bestSprint]) => ({ name, bestSprint }));
  const sorted = (ascending) =>
    sortMembers(pupils, { key: "sprint", ascending }, "en")
      .map(({ name }) => name)
      .join();
  expect([sorted(true), sorted(false)]).toEqual(["Di,Cy,Bo,Al", "Bo,Cy,Di,Al"]);
});

test.each([
  [{ open: true, awaited: ["Amir"] }, null],
  [{ open: false, awaited: [] }, null],
  [
    { open: false, awaited: ["Amir", "Bea"] },
    expect.stringMatching(/Still to come: .Amir. and .Bea/),
  ],
  [{ open: false, awaited: Array(12).fill("Amir") }, expect.stringContaining("and 2 more")],
])("a contest with %j says whether its scores are final", (contest, caveat) =>
  expect(caveatOn(words, contest)).toEqual(caveat),
);

test.each([
  ["America/Los_Angeles", "2027-03-09T17:30:00.000Z"],
  ["Asia/Kathmandu", "2027-03-10T07:15:00.000Z"],
  ["Nowhere/At_All", "2027-03-10T01:30:00.000Z"],
  [null, "2027-03-10T01:30:00.000Z"],
])("at 01:30 UTC, the clock of %s shows %s", (zone, shown) =>
  expect(wallClockIn(zone).read(new Date("2027-03-10T01:30Z")).toISOString()).toBe(shown),
);
