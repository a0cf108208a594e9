import { range } from "../../range";
import { filled, type Row } from "./cells";
import { headingIn, isRemark, type Heading } from "./headings";
import { isEastAsian } from "./person";
import { hasSeveralWords, isPlainName, nameIn } from "./words";

// No list of headings is ever whole, so all of this only suggests. The teacher sees and decides.

/** What a teacher can say that a column holds. */
export const ROLES = ["given", "surname", "whole", "none"] as const;

/** One of {@link ROLES}. */
export type Role = (typeof ROLES)[number];

/** A first reading of a table. */
export type Guess = {
  roles: Role[];
  /** Whether the table has one column, or headings that leave no doubt. */
  isSettled: boolean;
  /** Whether a heading says that full names begin with the surname. */
  isSurnameFirst: boolean;
  /** For each row, whether it seems to be a pupil, and not a title, a heading or a total. */
  arePupils: boolean[];
};

// A heading may have this many lines of title above it.
const MAX_TITLE_LINES: number = 8;

/** Guesses which of a table's columns hold names, and which of its rows are pupils. */
export function guessAt(rows: Row[]): Guess {
  const headingAt = rows
    .slice(0, MAX_TITLE_LINES + 1)
    .findIndex((_, index) => isHeadingRow(rows, index));
  const headingRow = rows[headingAt] ?? [];
  const arePupils = rows.map(
    (row, index) => index > headingAt && !isRemark(row) && row.join() !== headingRow.join(),
  );
  // A line with no delimiter is read as a full name, so it says nothing about the columns.
  const pupils = rows.filter((row, index) => arePupils[index] && row.length > 1);
  const width = Math.max(0, ...rows.map(({ length }) => length));
  const columns = range(0, width - 1).map((column) =>
    filled(pupils.map((row) => nameIn(row[column] ?? ""))),
  );
  const headings = columns.map((_, column) => headingIn(headingRow[column] ?? ""));
  const isSurnameFirst = headings.includes("surnameFirst");
  if (width === 1) return { roles: ["whole"], isSettled: true, isSurnameFirst, arePupils };
  const byHeadings = rolesUnder(headings, columns);
  const roles = byHeadings ?? rolesByLook(columns);
  const isSettled = byHeadings !== null && leaveNoDoubt(headings, roles, columns);
  return { roles, isSettled, isSurnameFirst, arePupils };
}

/** Says whether a row is a heading. One word, such as the surname Last, is one only below a title. */
function isHeadingRow(rows: Row[], index: number): boolean {
  const cells = filled(rows[index] ?? []);
  const headings = cells.filter(headingIn).length;
  const isBelowTitle = rows
    .slice(0, index)
    .every((row) => isRemark(row) || filled(row).length < cells.length);
  return headings > 1 || (headings === 1 && isBelowTitle);
}

/** Gives roles to the columns whose headings make up a name. Null if they make up none. */
function rolesUnder(headings: (Heading | undefined)[], columns: string[][]): Role[] | null {
  const [given, surname, name] = (["given", "surname", "name"] as const).map((kind) =>
    headings.indexOf(kind),
  ) as [number, number, number];
  const whole = headings.findIndex((heading) => heading === "whole" || heading === "surnameFirst");
  if (given >= 0 && surname >= 0) return rolesAt(columns, { given, surname });
  if (whole >= 0) return rolesAt(columns, { whole });
  if (name < 0) return given >= 0 ? rolesAt(columns, { given }) : null;
  const part = Math.max(given, surname);
  if (part < 0 || includesPart(columns[name], columns[part])) {
    return rolesAt(columns, { whole: name });
  }
  return rolesAt(columns, given >= 0 ? { given, surname: name } : { given: name, surname });
}

/** Says whether one column has another's text and more, as "Chidi Okafor" has "Chidi". */
function includesPart([name = ""]: string[] = [], [part = ""]: string[] = []): boolean {
  return name.startsWith(`${part} `) || name.endsWith(` ${part}`);
}

/**
 * Says whether headings can be trusted. Each that was used must come once, and only a full name, or a
 * first name and a surname, can be trusted beside another column that looks like names.
 */
function leaveNoDoubt(
  headings: (Heading | undefined)[],
  roles: Role[],
  columns: string[][],
): boolean {
  const used = headings.filter((_, column) => roles[column] !== "none");
  const unused = headings.filter((_, column) => roles[column] === "none");
  if (used.some((heading) => unused.includes(heading))) return false;
  const isExact = !used.includes("name") && used.join() !== "given";
  return (
    isExact || !columns.some((cells, column) => roles[column] === "none" && looksLikeNames(cells))
  );
}

/** Gives roles to the first columns that look like names, in a table whose headings don't help. */
function rolesByLook(columns: string[][]): Role[] {
  const [first = -1, second] = [...columns.keys()].filter((column) =>
    looksLikeNames(columns[column]),
  );
  const cells = columns[first] ?? [];
  if (second === undefined || isMostly(cells, hasSeveralWords)) {
    return rolesAt(columns, { whole: first });
  }
  if (isMostly(cells, isEastAsian)) return rolesAt(columns, { surname: first, given: second });
  return rolesAt(columns, { given: first, surname: second });
}

/** Says whether a column looks like names, and not like marks, a class's name or "M" and "F". */
function looksLikeNames(cells: string[] = []): boolean {
  const isOneWordThroughout = cells.length > 2 && new Set(cells).size === 1;
  return !isOneWordThroughout && isMostly(cells, looksLikeName);
}

/** Says whether a cell looks like a name. One letter is a name only in East Asian scripts. */
function looksLikeName(cell: string): boolean {
  return isPlainName(cell) && (cell.length > 1 || isEastAsian(cell));
}

/** Says whether more than half of some cells pass a test. */
function isMostly(cells: string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

/** Gives each role to its column, and leaves the others out. */
function rolesAt(columns: string[][], places: Partial<Record<Role, number>>): Role[] {
  return columns.map((_, column) => ROLES.find((role) => places[role] === column) ?? "none");
}
