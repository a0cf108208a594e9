import { filled, type Row } from "./cells";
import { plainWords, vocabulary } from "./words";

/**
 * What a heading says that its column holds. `name` depends on its neighbours: it is the surname beside "Vorname", the
 * first name beside "Apellidos", and otherwise the whole name.
 */
export type Heading = "given" | "surname" | "whole" | "surnameFirst" | "name";

// Words that may surround a heading without changing it. "Parent" must never be among them.
const PUPIL_WORDS: Set<string> = vocabulary(
  "student, students, pupil, pupils, child, children, learner, learners",
  "alumno, alumna, alumnos, alumnado, estudiante, estudiantes, élève, élèves",
  "Schüler, Schülerin, Schülers, aluno, aluna, alunos, estudante",
  "учень, учні, учня, дитини, الطالب, الطالبة, الطلاب, الطالبات, التلميذ, التلميذة, 学生, 學生",
);
const FILLER_WORDS: Set<string> = vocabulary(
  "legal, preferred, of, the, and, del, de, y, et, und, des, e, do, da, a, in, innen, та, і",
);

const NOTES: Set<string> = vocabulary(
  "required, optional, obligatorio, obligatoire, Pflichtfeld, obrigatório, обов'язково, مطلوب, 必填",
);

const HEADINGS: ReadonlyMap<Heading, Set<string>> = new Map([
  [
    "given",
    headings(
      "first name, first names, first, given name, given names, forename, forenames",
      "nombre de pila, primer nombre, prénom, prénoms, premier prénom, Vorname, Vornamen, Rufname",
      "primeiro nome, nome próprio, الاسم الأول, 名",
    ),
  ],
  [
    "surname",
    headings(
      "surname, surnames, last name, last names, last, family name, long name, Langname",
      "apellido, apellidos, primer apellido, apellido 1, apellido paterno, nom de famille",
      "Nachname, Familienname, sobrenome, apelido, apelidos, último nome, прізвище",
      "اللقب, النسب, العائلة, اسم العائلة, الاسم الأخير, الاسم العائلي, 姓, 姓氏",
    ),
  ],
  [
    "whole",
    headings(
      "full name, display name, name and surname, first and last name, nombre completo, nombre y apellidos",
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

// Rows that a gradebook lists among its pupils.
const NOT_PUPILS: Set<string> = vocabulary(
  "points possible, test student, student test, class average, overall average",
);
const TOTAL_WORDS: Set<string> = vocabulary(
  "total, totals, count, average, effectif, gesamt, insgesamt, Summe, Anzahl",
  "всього, усього, разом, المجموع, الإجمالي, 合计, 总计, 合計, 總計",
);
const CLASS_WORDS: Set<string> = vocabulary(
  "class, year, grade, page, clase, curso, classe, Klasse, turma, клас, الصف",
);

/**
 * Reads a cell as a heading, or gives undefined. It may be in two languages, or say that it is
 * required. Any other note may change its meaning, as in "Last name (parent)".
 */
export function headingIn(cell: string): Heading | undefined {
  const parts = cell.split(/[/|()[\]（）]/).filter((part) => plainWords(part));
  const meanings = parts.filter((part) => !NOTES.has(plainWords(part))).map(exactHeading);
  return exactHeading(cell) ?? (meanings.every(Boolean) ? meanings[0] : undefined);
}

/** Reads text that is a heading and nothing more. A bare "Student" means a name. */
function exactHeading(text: string): Heading | undefined {
  const key = headingKey(text);
  for (const [heading, keys] of HEADINGS) {
    if (keys.has(key)) return heading;
  }
  const words = plainWords(text).split(" ");
  return key === "" && words.some((word) => PUPIL_WORDS.has(word)) ? "name" : undefined;
}

/** Says whether a row is a remark on the list, such as "Total 28", "Class 5B" or "Girls:". */
export function isRemark(row: Row): boolean {
  const [first = "", ...others] = filled(row);
  const [word = ""] = plainWords(first).split(" ");
  if (TOTAL_WORDS.has(word) || NOT_PUPILS.has(plainWords(first))) return true;
  if (others.length > 0) return false;
  const isClassLabel = CLASS_WORDS.has(word) && /\p{Nd}/u.test(first);
  return isClassLabel || /[:：]$/.test(first);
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
