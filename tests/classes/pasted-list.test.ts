import fc from "fast-check";
import { expect, test } from "vitest";
import { readPastedList } from "@/lib/classes/pasted-list/read";

const read = (text, options = {}) =>
  readPastedList(text, { swapped: false, shortened: false, ...options });
const names = (text, options = {}) => read(text, options).lines.map(({ name }) => name);

const BOTH = ["Chidi Okafor", "Sofía García"];
const THREE = ["Amir", "Bea", "Chidi"];

test.each([
  ["Amir\r\n\r\n  Bea \rChidi\n", THREE],
  ["\ufeffAmir\u200b\n\u200eBea\u00a0\n;;\n\t\nChidi,", THREE],
  ["1. Amir\n2) Bea\n3 Chidi", THREE],
  ["- Amir\n• Bea\n(3) Chidi", THREE],
  ["1.\tAmir\n2.\tBea\nChidi", THREE],
  ["Amir, Bea, Chidi", THREE],
  ["Amir, Bea and Chidi", THREE],
  ["Amir\tBea\tChidi", THREE],
  ["Amir, Bea, Chidi,\nDana", [...THREE, "Dana"]],
  ["王小明、李华、张伟", ["王小明", "李华", "张伟"]],
  ["Pupil 1, Pupil 2, Pupil 3", ["Pupil 1", "Pupil 2", "Pupil 3"]],
  ["007\nPupil 12\namir\namir", ["007", "Pupil 12", "amir", "amir"]],
  ["1\tPupil 12\n2\t", ["Pupil 12", ""]],
  ["علی\u200cرضا", ["علی\u200cرضا"]],
  ['"Amir\nBea\n"Chidi"', ['"Amir', "Bea", "Chidi"]],
  ["Class 5B\nGirls:\nBea\n---\n4.\nb@x.org\nTotal: 1", ["", "", "Bea", "", "", "", ""]],
  ["Okafor, Chidi", ["Chidi Okafor"]],
  ["Okafor, Chidi\nSofía   García", BOTH],
  ["1. Okafor, Chidi\n2. García, Sofía", BOTH],
  ['1,"Okafor, Chidi",M\n2, "García, Sofía",F', BOTH],
  ["Okafor, Chidi; García, Sofía", BOTH],
  ["Chidi Okafor <c@x.org>; Sofía García <s@x.org>", BOTH],
  ["S01\tChidi\tOkafor\tM\tc@x.org\nS02\tSofía\tGarcía\tF\ts@x.org", BOTH],
  ["5B,M,Chidi,Okafor,01/02/2015\n5B,F,Sofía,García,3 May 2015", BOTH],
  ["Chidi Okafor\tNgozi Okafor\nSofía García\tAna García", BOTH],
  ["Chidi Okafor\tStudent\nSofía García\tStudent", BOTH],
  ["Oak;Amir\nOak;Bea\nOak;Chidi", THREE],
  ["Amir\tM\nBea\tK", ["Amir M", "Bea K"]],
  ["LE GALL Marie\nAJ Patel", ["Marie LE GALL", "AJ Patel"]],
  ["王\t小明\n山田\t太郎\n김\t민준", ["王小明", "山田太郎", "김민준"]],
])("%j is read with no heading", (text, expected) => {
  expect(names(text)).toEqual(expected);
});

test.each([
  "Surname\tFirst name",
  "Pupil's last name\tPUPIL_FIRSTNAME",
  "Surname\tName",
  "Apellidos\tNombre",
  "Nom de l’élève\tPrénom(s)",
  "Name\tVorname",
  "Sobrenome\tNome do aluno",
  "Прізвище\tІм’я",
  "اسم العائلة\tالاسم الأول",
  "姓\t名",
])("the heading %j settles the order", (heading) => {
  const text = `Oak School\nNo.\tParent's name\t${heading}\n1\tNgozi\tOkafor\tChidi\nTotal\t1`;
  expect(names(text, { swapped: true })).toEqual(["", "", "Chidi Okafor", ""]);
  expect(read(text).isOrderUnsure).toBe(false);
});

test.each([
  ["Name\nOkafor, Chidi\nGarcía, Sofía", BOTH],
  ["Student;Tutor\nOkafor, Chidi;Lee\nSofía García;Day", BOTH],
  ["Nom et prénom\nOkafor Chidi\nGarcía Sofía", BOTH],
  ["Name,First name\nChidi Okafor,Chidi\nSofía García,Sofía", BOTH],
  ['"First\nname",Surname,Notes\nChidi,Okafor,"Two\nlines"\nSofía García', BOTH],
  ["| Name | Age |\n|---|---|\n| Amir | 9 |", ["", "Amir"]],
  ["Name\tAge\nAmir\t9\n\t8\nAge\tName\n9\tBea", ["Amir", "", "", "Bea"]],
  ["学号,名,姓\n1,小明,王", ["王小明"]],
])("%j is read by its heading", (text, expected) => {
  expect(names(text)).toEqual(["", ...expected]);
});

test.each([
  ["Okafor\tChidi\nSofía García", BOTH, true],
  ["Chidi, Okafor", ["Chidi Okafor"], true],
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

test("a line has its source, and an alias for each other reading", () => {
  const aliases = ["Li Bo", "Bo L", "Li B"];
  expect(read("1\t Bo \t\tLi").lines).toEqual([{ source: "1, Bo, Li", name: "Bo Li", aliases }]);
});

test("another pupil's full name is no alias", () => {
  expect(read("Amir Lim\nAmir Li").lines[0].aliases).not.toContain("Amir Li");
});

test.each([" ", '"', '"a', ",", "a,", "a\n", "a b\n", '"a"b\n', "\u0301\u0323", "1", "a-", "名\n"])(
  "a long run of %j is read to its end",
  (piece) => {
    const text = `x y${piece.repeat(49_990 / piece.length)}z`;
    expect(read(text, { shortened: true }).lines.at(-1).source).toMatch(/z$/);
  },
);

test("no line is lost, and a second paste knows every name from the first", () => {
  const pieces = ["Amir", "Li", "OKAFOR", "Name", "王", "1.", "F", " ", "\t", ",", ";", "\n"];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" });
  const options = fc.record({ swapped: fc.boolean(), shortened: fc.boolean() });
  const letters = (text) => text.replace(/[\s,;]/g, "");
  const property = fc.property(texts, options, fc.string(), (parts, chosen, noise) => {
    const text = parts.join("");
    const { lines } = read(text, chosen);
    expect(letters(lines.map(({ source }) => source).join(""))).toBe(letters(text));
    const known = lines.flatMap(({ name, aliases }) => [name, ...aliases]);
    expect(known).toEqual(expect.arrayContaining(names(text, { shortened: true })));
    expect(() => read(parts.join(noise), chosen)).not.toThrow();
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
