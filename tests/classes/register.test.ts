import { expect, test } from "vitest";
import { parseName } from "@/lib/account/name";
import { cardLink, formatCard } from "@/lib/classes/card";
import { isCardCode, isMeantAsCard, readCode, resemblesCard } from "@/lib/classes/code";
import { additionsIn, isUnanswered, previewOf } from "@/lib/classes/draft";
import { parseClassName } from "@/lib/classes/names";

const CARD = "KMX347CDF9HJ";

function read(text, present = [], changes = {}) {
  const members = present.map((each) => (each.name ? each : { name: each, aliases: [] }));
  return previewOf({ text, swapped: false, shortened: false, rows: {}, ...changes }, members);
}

/** Gives each row of a list's preview as its name and what would become of it. */
function preview(...given) {
  return read(...given).rows.map((row) => {
    const outcome = isUnanswered(row)
      ? `${row.likeNames}?`
      : (row.verdict.problem ?? row.verdict.kind);
    return `${row.name}: ${outcome}`;
  });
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

test.each([
  "Priya WK6J-3YYR-NRVF",
  "wk6j3yyrnrvf Tom",
  "Max WK6J 3YYR NRVF",
  "ＷＫ６Ｊ３ＹＹＲＮＲＶＦ",
])("no name may be %j", (typed) => {
  expect([parseName(typed), parseClassName(typed)]).toEqual(
    Array(2).fill({ refusal: "name-holds-card" }),
  );
});

test("the preview says what becomes of each row", () =>
  expect(preview(`Name\nSofía\nChidi\nchidi\n${"x".repeat(25)}`, ["SOFÍA"])).toEqual([
    "Name: blank",
    "Sofía: present",
    "Chidi: new",
    "chidi: name-repeated",
    `${"x".repeat(25)}: name-length`,
  ]));

test("a choice stays with its row when others are added above it", () => {
  const rows = { "1 Amir": { typed: "Amir K" }, "0 Bea": { ticked: false } };
  expect(preview("Cy\nBea\nAmir\nAmir", [], { rows })).toEqual([
    "Cy: new",
    "Bea: blank",
    "Amir: new",
    "Amir K: new",
  ]);
});

test("nothing is added from several columns until they are chosen", () => {
  expect(additionsIn(read("Okafor\tChidi"))).toEqual({ refusal: "list-columns" });
  const chosen = read("Okafor\tChidi", [], { roles: ["surname", "given"] });
  expect(additionsIn(chosen)).toEqual({ names: ["Chidi Okafor"], aliases: [] });
});

test.each([
  ["Leo Ramos", "Leo R"],
  ["Leo Ramos", "Leo R."],
  ["Maria Elisa Costa", "Maria E"],
  ["Sofia Garcia", "Sofía García"],
  ["Okafor Chidi", "Chidi Okafor"],
  ["Priya Shah", "Priya"],
])("%s beside %s is a question, which can be answered either way", (listed, present) => {
  const answered = (sameAs) =>
    additionsIn(read(listed, [present], { rows: { [`0 ${listed}`]: { sameAs } } }));
  expect(additionsIn(read(listed, [present]))).toEqual({
    refusal: "list-question",
    subject: listed,
  });
  expect(answered(null)).toEqual({ names: [listed], aliases: [] });
  const { names, aliases } = answered(present);
  expect(names).toEqual([]);
  expect(preview(listed, [{ name: present, aliases: [aliases[0][1]] }])).toEqual([
    `${listed}: present`,
  ]);
});

test("different names, and a pupil who has a row of their own, raise no question", () => {
  expect(preview("Leo Ramos\nPupil 12", ["Leo Reyes", "Pupil 1"])).toEqual([
    "Leo Ramos: new",
    "Pupil 12: new",
  ]);
  expect(preview("Leo R\nLeo Ramos", ["Leo R"])).toEqual(["Leo R: present", "Leo Ramos: new"]);
});

test("a shortened name never falls on a pupil who is already there", () =>
  expect(preview("Leo Ramos", ["Leo R"], { shortened: true })).toEqual(["Leo Ra: Leo R?"]));

test("names that were shortened or typed over are known again, and were never sent", () => {
  const list = "Sofía García\nChidi Okafor";
  const sent = additionsIn(
    read(list, [], { shortened: true, rows: { "0 Chidi Okafor": { typed: "Dee" } } }),
  );
  expect(JSON.stringify(sent)).not.toMatch(/García|Chidi|Okafor/);
  const present = sent.aliases.map(([name, fingerprint]) => ({ name, aliases: [fingerprint] }));
  expect(read(list, present).rows.map(({ sameAs, verdict }) => [sameAs, verdict.kind])).toEqual([
    ["Sofía G", "present"],
    ["Dee", "present"],
  ]);
});

test.each([
  ["Lukasz", "Łukasz"],
  ["Soren", "Søren"],
  ["Duc", "Đức"],
  ["Sam OBrien", "Sam O'Brien"],
])("%s may be %s", (listed, present) =>
  expect(preview(listed, [present])).toEqual([`${listed}: ${present}?`]),
);

test("the second of two namesakes is known again by their place", () => {
  const text = "Leo Ramos\nLeo Ramos";
  const { aliases } = additionsIn(read(text, [], { rows: { "1 Leo Ramos": { typed: "Leon" } } }));
  const again = read(text, ["Leo Ramos", { name: "Leon", aliases: [aliases[0][1]] }]);
  expect(again.rows.map(({ verdict }) => verdict.kind)).toEqual(["present", "present"]);
});

test("a name can't hold most of a card, and a class's name may be all abbreviations", () => {
  for (const name of ["Priya WK6J-3YYR-NRV", "Priya WK6J-3YYR-NRUF"]) {
    expect(parseName(name)).toEqual({ refusal: "name-holds-card" });
  }
  for (const name of ["Math 7 MWF 3rd Pd 4", "Yr 7 Mth Wk 3 Rm 4"]) {
    expect(parseClassName(name)).toBe(name);
  }
});
