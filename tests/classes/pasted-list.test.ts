import fc from "fast-check";
import { expect, test } from "vitest";
import { previewOf } from "@/lib/classes/draft";

const read = (text, choices = {}) =>
  previewOf({ text, swapped: false, shortened: false, rows: {}, ...choices }, []);
const names = (text, choices = {}) =>
  read(text, choices).rows.flatMap(({ ticked, name }) => (ticked ? name : []));

const BOTH = ["Chidi Okafor", "Sofía García"];
const THREE = ["Amir", "Bea", "Chidi"];

test.each([
  ["Amir\r\n\r\n  Bea \rChidi\n", THREE],
  ["\ufeffAmir\u200b\n\u200eBea\u00a0\n;;\n\t\nChidi,", THREE],
  ["1. Amir\n2) Bea\n3 Chidi", THREE],
  ["- Amir\n• Bea\n(3) Chidi", THREE],
  ["Amir, Bea, Chidi", THREE],
  ["Amir, Bea and Chidi", THREE],
  ["Amir\tBea\tChidi", THREE],
  ["Amir, Bea, Chidi,\nDana", [...THREE, "Dana"]],
  ["王小明、李华、张伟", ["王小明", "李华", "张伟"]],
  ["Pupil 1, Pupil 2, Pupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]],
  ["007\nPupil 12\namir\namir", ["007", "Pupil 12", "amir", "amir"]],
  ["علی\u200cرضا", ["علی\u200cرضا"]],
  ['"Amir\nBea\n"Chidi"', ['"Amir', "Bea", "Chidi"]],
  ["Class 5B\nGirls:\nBea\n---\n4.\nb@x.org\nTotal: 1", ["Bea"]],
  ["Okafor, Chidi", ["Chidi Okafor"]],
  ["Okafor, Chidi\nSofía   García", BOTH],
  ["1. Okafor, Chidi\n2. García, Sofía", BOTH],
  ["Okafor, Chidi; García, Sofía", BOTH],
  ["Chidi Okafor <c@x.org>; Sofía García <s@x.org>", BOTH],
  ["LE GALL Marie\nAJ Patel", ["Marie LE GALL", "AJ Patel"]],
  ["Name\nOkafor, Chidi\nGarcía, Sofía", BOTH],
  ["Nom et prénom\nOkafor Chidi\nGarcía Sofía", BOTH],
  ["Leo Reyes, Jr.", ["Leo Reyes Jr."]],
  ["Reyes, Jr., Leo\nOkafor, Chidi", ["Leo Reyes Jr.", "Chidi Okafor"]],
  ["Reyes, Leo, Jr.", ["Leo Reyes Jr."]],
  ['Katherine (Kate) Wu\nRobert "Bob" Li', ["Katherine Wu", "Robert Li"]],
  ["Student\nPoints Possible\nAmir\nStudent, Test\nTest Student\nClass average", ["Amir"]],
])("%j is one column, and needs no choice", (text, expected) => {
  expect([names(text), read(text).needsColumns]).toEqual([expected, false]);
});

test.each(["Ann Day, 7B\nBo Chan, 7B", "Ann Lee, Bo Chan\nDi Fox, Ed Ray"])(
  "%j is not taken for surnames and first names",
  (text) => expect(read(text).needsColumns).toBe(true),
);

test("headings between typed commas are columns, and a parent's are not trusted", () => {
  expect(names("First name, Last name\nLena, Brandt")).toEqual(["Lena Brandt"]);
  expect(names("Nachname, Vorname\nBrandt, Lena")).toEqual(["Lena Brandt"]);
  for (const text of [
    "Parent (Full name)\tStudent\nNgozi Okafor\tChidi Okafor",
    "Last name (parent)\tFirst name (parent)\tStudent\nOkafor\tNgozi\tChidi Okafor",
  ]) {
    expect([names(text), read(text).needsColumns]).toEqual([["Chidi Okafor"], true]);
  }
});

test.each([
  "Surname\tFirst name",
  "Pupil's last name\tPUPIL_FIRSTNAME",
  "Nom de famille*\tPremier prénom*",
  "Last Name [Required]\tFirst Name [Required]",
  "Surname / Apellido\tFirst name / Nombre",
  "Прізвище (Surname)\tFirst name (Ім’я)",
  "اسم العائلة\tالاسم الأول",
  "姓\t名",
])("the heading %j settles the columns, whatever is beside them", (heading) => {
  const text = `Oak School\nNo.\tParent's name\t${heading}\n1\tNgozi\tOkafor\tChidi\nTotal\t1`;
  expect(names(text, { swapped: true })).toEqual(["Chidi Okafor"]);
  expect(read(text)).toMatchObject({ needsColumns: false, isOrderUnsure: false });
});

test.each([
  ["name\tlongName\tforeName\nBrandtLen\tBrandt\tLena", ["Lena Brandt"]],
  ["Kurzname\tLangname\tVorname\nBrandtLen\tBrandt\tLena", ["Lena Brandt"]],
  ["Name\tVorname\nOkafor\tChidi\nGarcía\tSofía", BOTH],
  ["Apellidos\tNombre\nOkafor\tChidi\nGarcía\tSofía", BOTH],
  ["Username (USERNAME)\tFull name (FULL_NAME)\ncokafor\tChidi Okafor", ["Chidi Okafor"]],
  ["Username\tDisplay name\ncokafor\tChidi Okafor", ["Chidi Okafor"]],
  ["الرقم\tاسم التلميذة\n1\tسارة علي", ["سارة علي"]],
  ["Surname\tForename\nLast\tJames\nOkafor\tChidi", ["James Last", "Chidi Okafor"]],
  ['"First\nname",Surname,Notes\nChidi,Okafor,"Two\nlines"\nSofía García', BOTH],
  ["| Name | Age |\n|---|---|\n| Amir | 9 |", ["Amir"]],
  ["Name\tAge\nAmir\t9\n\t8\nName\tAge\nBea\t9", ["Amir", "Bea"]],
  ["学号,名,姓\n1,小明,王", ["王小明"]],
])("%j is settled by its heading", (text, expected) => {
  expect([names(text), read(text).needsColumns]).toEqual([expected, false]);
});

test.each([
  ["1.\tAmir\n2.\tBea\nChidi", THREE],
  ['1,"Okafor, Chidi",M\n2, "García, Sofía",F', BOTH],
  ["S01\tChidi\tOkafor\tM\tc@x.org\nS02\tSofía\tGarcía\tF\ts@x.org", BOTH],
  ["5B,M,Chidi,Okafor,01/02/2015\n5B,F,Sofía,García,3 May 2015", BOTH],
  ["Chidi Okafor\tNgozi Okafor\nSofía García\tAna García", BOTH],
  ["Oak;Amir\nOak;Bea\nOak;Chidi", THREE],
  ["王\t小明\n山田\t太郎\n김\t민준", ["王小明", "山田太郎", "김민준"]],
  ["Chidi\tOkafor\nJames\tLast", ["Chidi Okafor", "James Last"]],
  ["Student;Tutor\nOkafor, Chidi;Lee\nSofía García;Day", BOTH],
  ["Name\tUnknown\tVorname\nBrandtLen\tBrandt\tLena", ["Lena BrandtLen"]],
  ["Name,First name\nChidi Okafor,Chidi\nSofía García,Sofía", BOTH],
])("%j is only guessed at, until the teacher has chosen", (text, expected) => {
  const { needsColumns, roles } = read(text);
  expect([names(text), needsColumns]).toEqual([expected, true]);
  expect(read(text, { roles }).needsColumns).toBe(false);
});

test("of two tables side by side, the second is seen to be left out, and can be chosen instead", () => {
  const text = "First name\tSurname\t\tFirst name\tSurname\nChidi\tOkafor\t\tSofía\tGarcía";
  const { roles, rows, needsColumns } = read(text);
  expect([roles, needsColumns]).toEqual([["given", "surname", "none", "none"], true]);
  expect(rows[1].cells).toEqual(["Chidi", "Okafor", "Sofía", "García"]);
  expect(names(text, { roles: ["none", "none", "given", "surname"] })).toEqual(["Sofía García"]);
});

test.each([
  ["Chidi, Okafor\nSofía García", BOTH, true],
  ["Okafor Chidi\nAmir", ["Chidi Okafor", "Amir"], true],
  ["Amir\nPupil 12\n山田 太郎", ["Amir", "Pupil 12", "山田 太郎"], false],
])("%j is swapped", (text, expected, isOrderUnsure) => {
  expect(names(text, { swapped: true })).toEqual(expected);
  expect(read(text).isOrderUnsure).toBe(isOrderUnsure);
});

test.each([
  ["Sofía García López\nOkafor, Chidi\nAmir", ["Sofía G", "Chidi O", "Amir"]],
  ["Sofía García\nsofía Gómez\nSofía Ruiz", ["Sofía Ga", "sofía Gó", "Sofía R"]],
  ["Sofía García\nSofía García", ["Sofía G", "Sofía G"]],
  ["Amir Li\nAmir Lim", ["Amir Li", "Amir Lim"]],
  ["Sam O'Brien\nSam Okafor", ["Sam O'B", "Sam Ok"]],
  ["Ana de la Cruz\nعبد الله الحسن", ["Ana C", "عبد الله ح"]],
  ["Zoe E\u0301mond\nराम कुमार", ["Zoe E\u0301", "राम कु"]],
  ["王\t小明\nPupil 12", ["王小明", "Pupil 12"]],
])("%j is shortened", (text, expected) => {
  expect(names(text, { shortened: true })).toEqual(expected);
});

test.each(["x".repeat(50_001), "a,".repeat(24_990), "a\n".repeat(501), "1,".repeat(101)])(
  "a list over a limit is not read, however it is split: %#",
  (text) => expect(read(text)).toBeNull(),
);

test.each([" ", '"', '"a', ",", "\u0301\u0323", "1", "a-", "(", "(a", "/"])(
  "a long run of %j is read to its end",
  (piece) => {
    const text = `x y${piece.repeat(49_990 / piece.length)}z`;
    expect(read(text, { shortened: true }).rows.at(-1).cells.at(-1)).toMatch(/z$/);
  },
);

test("the preview shows every letter that was pasted", () => {
  const pieces = [
    "Amir",
    "Li",
    "OKAFOR",
    "Name",
    "王",
    "1.",
    "F",
    "Jr.",
    " ",
    "\t",
    ",",
    ";",
    "\n",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" });
  const choices = fc.record({ swapped: fc.boolean(), shortened: fc.boolean() });
  const letters = (text) => text.replace(/[\s,;]/g, "");
  const property = fc.property(texts, choices, fc.string(), (parts, chosen, noise) => {
    const text = parts.join("");
    expect(
      letters(
        read(text, chosen)
          .rows.flatMap(({ cells }) => cells)
          .join(""),
      ),
    ).toBe(letters(text));
    expect(() => read(parts.join(noise), chosen)).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
