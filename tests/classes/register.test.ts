import { expect, test } from "vitest";
import { cardLink, formatCard } from "@/lib/classes/card";
import { isCardCode, isMeantAsCard, readCode, resemblesCard } from "@/lib/classes/code";
import { previewOf } from "@/lib/classes/draft";

const CARD = "KMX347CDF9HJ";

/** Gives each line of a list's preview as its name and what would become of it. */
function preview(text, present = [], changes = {}) {
  const draft = { text, swapped: false, shortened: false, corrections: {}, ...changes };
  const { lines } = previewOf(draft, present);
  return lines.map(({ name, verdict }) => `${name}: ${verdict.problem ?? verdict.kind}`);
}

test("a card's code is printed in fours, and its link keeps it from the server", () => {
  expect(formatCard(CARD)).toBe("KMX3-47CD-F9HJ");
  const link = new URL(cardLink("https://mark.test/join", CARD));
  expect([link.pathname, link.search, readCode(link.href)]).toEqual(["/join", "", CARD]);
});

test.each([
  ["kmx3 47cd f9hj", true, true],
  ["KMX3-47CD-F9H", false, true],
  ["Maximilianus", false, true],
  ["KMX347", false, false],
  ["https://mark.test/join/KMX347", false, false],
])("%j is a card's code: %s; is meant as one: %s", (typed, is, meant) =>
  expect([isCardCode(typed), isMeantAsCard(typed)]).toEqual([is, meant]),
);

test("a card with a slip or two is not taken for a name, and a long name is not taken for a card", () => {
  const slips = ["KMX3-47CD-F9H", "kmx3 47co f9hj", "KMX3-47CD-F9HJJ"];
  const names = [
    "Maximilianus",
    "Krzysztof Wyrwa",
    "Rhydwyn Pryce",
    "Cyndy M 2014",
    "Анастасия Кох",
  ];
  expect([...slips, ...names].filter(resemblesCard)).toEqual(slips);
});

test("an initial with a full stop is the same pupil, and numbered lists may stand side by side", () => {
  expect(preview("Sofía García", ["Sofía G."])).toEqual(preview("Sofía G.", ["Sofía G."]));
  const sideBySide = preview("1\tAmir Khan\t4\tDana Li\n2\tBea Roy\t5\tEli Ode\n3\tCy Moss", []);
  expect(sideBySide).toEqual(preview("Amir Khan\nBea Roy\nCy Moss\nDana Li\nEli Ode", []));
});

test("the preview says what becomes of each line", () =>
  expect(preview(`Name\nSofía\nChidi\nchidi\n${"x".repeat(25)}`, ["SOFÍA"])).toEqual([
    ": blank",
    "Sofía: present",
    "Chidi: new",
    "chidi: name-repeated",
    `${"x".repeat(25)}: name-length`,
  ]));

test("a correction stays with its line when others are added above it", () => {
  const corrections = { "1 Amir": "Amir K" };
  expect(preview("Bea\nAmir\nAmir", [], { corrections })).toEqual([
    "Bea: new",
    "Amir: new",
    "Amir K: new",
  ]);
});

test("a list that was added with initials adds nobody when it is pasted again in full", () => {
  const list = "Sofía García\nChidi Okafor";
  const added = preview(list, [], { shortened: true }).map((line) => line.split(":")[0]);
  expect(added).not.toContain("Sofía García");
  expect(preview(list, added)).toEqual(added.map((name) => `${name}: present`));
});

test("a list over the limit is not read", () =>
  expect(previewOf({ text: "x".repeat(50_001), corrections: {} }, [])).toBeNull());
