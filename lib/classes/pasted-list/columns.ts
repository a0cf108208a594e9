import { filled, type Row } from "./cells";
import { roleOf, type Role } from "./headings";
import { readKnown, readSurnameFirst, readWhole, type Reading } from "./person";
import { nameIn } from "./words";

/** The role of each column, for those that have one. */
type Roles = (Role | undefined)[];

/** Gives a function that reads a row by the columns that its heading names. */
export function readerUnder(heading: Row): (row: Row) => Reading {
  const roles = heading.map(roleOf);
  const columns = firstColumns(roles);
  return (row) => readRow(row, columns);
}

/**
 * Says whether a heading's columns match the rows below it. A lone "Name" doesn't match rows in
 * which "Okafor, Chidi" was split into two cells.
 */
export function fitsRows(heading: Row, rows: Row[]): boolean {
  const nameColumns = heading.filter(roleOf);
  return nameColumns.length > 1 || rows.every((row) => filled(row).length <= heading.length);
}

/** Finds the first column that has each role. */
function firstColumns(roles: Roles): Map<Role, number> {
  const columns = new Map<Role, number>();
  for (const [column, role] of roles.entries()) {
    if (role && !columns.has(role)) columns.set(role, column);
  }
  return columns;
}

/** Reads a row's name from its most specific columns, preferring a first name and a surname. */
function readRow(row: Row, columns: Map<Role, number>): Reading {
  /** Gives the row's text in the column with a role, if there is one. */
  const textOf = (role: Role): string => nameIn(row[columns.get(role) ?? -1] ?? "");
  if (columns.size > 1 && loneName(row)) return readWhole(loneName(row));
  const given = textOf("given");
  const surname = textOf("surname");
  const name = textOf("name");
  if (given && surname) return readKnown(given, surname);
  if (textOf("whole")) return readWhole(textOf("whole"));
  if (textOf("surnameFirst")) return readSurnameFirst(textOf("surnameFirst"));
  if (given && !includesPart(name, given)) return readKnown(given, name);
  if (surname && !includesPart(name, surname)) return readKnown(name, surname);
  return readWhole(name || textOf("pupil") || loneName(row));
}

/** Says whether a name has a part and more besides, as "Chidi Okafor" has "Chidi". */
function includesPart(name: string, part: string): boolean {
  return name.startsWith(`${part} `) || name.endsWith(` ${part}`);
}

/** Gives the name on a line that has no delimiter, such as one typed below the table. */
function loneName(row: Row): string {
  return row.length === 1 ? nameIn(row.join("")) : "";
}
