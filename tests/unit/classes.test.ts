import { expect, test } from "vitest";
import { projectorPace } from "@/app/_browser/paces";
import { sortMembers } from "@/app/classes/[id]/columns";
import { drawCode, readCode } from "@/lib/classes/code";
import { parseClassName, parsePupilName } from "@/lib/classes/names";
import { range } from "@/lib/range";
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
    sortMembers(pupils, { key: "sprint", ascending })
      .map(({ name }) => name)
      .join();
  expect([sorted(true), sorted(false)]).toEqual(["Di,Cy,Bo,Al", "Bo,Cy,Di,Al"]);
});

test("a lesson's page keeps its pace for ten idle minutes, and then stops", () =>
  expect([0, 599_000, 600_000].map((idle) => projectorPace(idle, false))).toEqual([
    2000,
    2000,
    null,
  ]));
