import { filled, type Row } from "./cells";
import { plainWords, vocabulary } from "./words";

/**
 * What a column holds. `name` depends on its neighbours: it is the surname beside "Vorname", the
 * first name beside "Apellidos", and otherwise the whole name. `pupil` is a bare "Student".
 */
export type Role = "given" | "surname" | "whole" | "surnameFirst" | "name" | "pupil";

// Words that may surround a heading without changing it. "Parent" must never be among them.
const PUPIL_WORDS: Set<string> = vocabulary(
  "student, students, pupil, pupils, child, children, learner, learners",
  "alumno, alumna, alumnos, alumnado, estudiante, estudiantes, élève, élèves",
  "Schüler, Schülerin, Schülers, aluno, aluna, alunos, estudante",
  "учень, учні, учня, дитини, الطالب, الطالبة, الطلاب, التلميذ, 学生, 學生",
);
const FILLER_WORDS: Set<string> = vocabulary(
  "legal, preferred, of, the, and, del, de, y, et, und, des, e, do, da, a, in, innen, та, і",
);

const HEADINGS: ReadonlyMap<Role, Set<string>> = new Map([
  [
    "given",
    headings(
      "first name, first names, first, given name, given names, forename, forenames",
      "nombre de pila, primer nombre, prénom, prénoms, Vorname, Vornamen, Rufname",
      "primeiro nome, nome próprio, الاسم الأول, 名",
    ),
  ],
  [
    "surname",
    headings(
      "surname, surnames, last name, last names, last, family name",
      "apellido, apellidos, primer apellido, apellido 1, apellido paterno, nom de famille",
      "Nachname, Familienname, sobrenome, apelido, apelidos, último nome, прізвище",
      "اللقب, النسب, العائلة, اسم العائلة, الاسم الأخير, الاسم العائلي, 姓, 姓氏",
    ),
  ],
  [
    "whole",
    headings(
      "full name, name and surname, first and last name, nombre completo, nombre y apellidos",
      "nombre y apellido, nombres y apellidos, nom complet, prénom et nom, Vorname Nachname",
      "Vor- und Nachname, vollständiger Name, Schülername, nome completo, nome e sobrenome",
      "ім'я та прізвище, повне ім'я, الاسم الكامل, الاسم واللقب, 姓名, 学生姓名, 學生姓名, 氏名",
    ),
  ],
  [
    "surnameFirst",
    headings(
      "surname forename, surname first name, last name first name, last first, name last first",
      "apellidos y nombre, apellidos y nombres, apellido y nombre, nom et prénom, Name Vorname",
      "Nachname Vorname, ПІБ, прізвище та ім'я, прізвище ім'я по батькові",
    ),
  ],
  [
    "name",
    headings("name, names, nombre, nombres, nom, noms, Namen, nome, ім'я, الاسم, اسم, 名字"),
  ],
]);

const TOTAL_WORDS: Set<string> = vocabulary(
  "total, totals, count, average, effectif, gesamt, insgesamt, Summe, Anzahl",
  "всього, усього, разом, المجموع, الإجمالي, 合计, 总计, 合計, 總計",
);
const CLASS_WORDS: Set<string> = vocabulary(
  "class, year, grade, page, clase, curso, classe, Klasse, turma, клас, الصف",
);

/**
 * Says which part of a name a heading's column holds, or undefined if the cell is no such heading.
 */
export function roleOf(cell: string): Role | undefined {
  const key = headingKey(cell);
  for (const [role, keys] of HEADINGS) {
    if (keys.has(key)) return role;
  }
  const words = plainWords(cell).split(" ");
  const isPupil = key === "" && words.some((word) => PUPIL_WORDS.has(word));
  return isPupil ? "pupil" : undefined;
}

/** Finds the heading rows. There are several when pages or tables are pasted together. */
export function findHeadings(rows: Row[]): Set<Row> {
  const clear = rows.filter((row) => row.some(isClearHeading));
  if (clear.length > 0) return new Set(clear);
  // On more than one line, "Student" is a value in a column of roles.
  const vague = rows.filter((row) => row.some((cell) => roleOf(cell) === "pupil"));
  const isHeading = vague.length === 1 && vague[0] !== rows.at(-1);
  return new Set(isHeading ? vague : []);
}

/** Says whether a row is a remark on the list, such as "Total 28", "Class 5B" or "Girls:". */
export function isRemark(row: Row): boolean {
  const [first = "", ...others] = filled(row);
  const [word = ""] = plainWords(first).split(" ");
  if (TOTAL_WORDS.has(word)) return true;
  if (others.length > 0) return false;
  const isClassLabel = CLASS_WORDS.has(word) && /\p{Nd}/u.test(first);
  return isClassLabel || /[:：]$/.test(first);
}

/** Says whether a cell can only be the heading of a column of names. */
function isClearHeading(cell: string): boolean {
  const role = roleOf(cell);
  return role !== undefined && role !== "pupil";
}

/** Makes a table of headings, from lists that are separated by commas. */
function headings(...lists: string[]): Set<string> {
  return new Set(Array.from(vocabulary(...lists), headingKey));
}

/** Reduces a heading to the words that matter, so "Pupil's first name" equals "FirstName". */
function headingKey(cell: string): string {
  const words = plainWords(cell).replace("leleve", "eleve").split(" ");
  return words.filter((word) => !PUPIL_WORDS.has(word) && !FILLER_WORDS.has(word)).join("");
}
