import { MAX_LIST_COLUMNS, MAX_LIST_LINES } from "../limits";
import { isListTooLong } from "../register";
import { filled, readTable, type Row } from "./cells";
import type { Guess, Role } from "./columns";
import { headingIn } from "./headings";
import { readKnown, readSurnameFirst, readWhole, type Person, type Reading } from "./person";
import { nameIn } from "./words";

/** How to read a table's rows. `swapped` turns round the full names whose order is a guess. */
export type Layout = Pick<Guess, "roles" | "isSurnameFirst" | "arePupils"> & { swapped: boolean };

/** Splits a pasted list into rows, without the columns that hold nothing. Null if it is too large. */
export function readRows(text: string): Row[] | null {
  if (isListTooLong(text)) return null;
  const rows = readTable(text, headingIn);
  if (rows.length > MAX_LIST_LINES) return null;
  const used = new Set(rows.flatMap((row) => [...row.keys()].filter((column) => row[column])));
  if (used.size > MAX_LIST_COLUMNS) return null;
  return rows.map((row) => row.filter((_, column) => used.has(column)));
}

/** Reads each row's name, and says whether `swapped` would turn any of them round. */
export function readPeople(
  rows: Row[],
  layout: Layout,
): { people: Person[]; isOrderUnsure: boolean } {
  const readings = rows.map((row) => readRow(row, layout));
  const ofPupils = readings.filter((_, index) => layout.arePupils[index]);
  // If some names are divided, like "Okafor, Chidi", only those are swapped, and not "Sofía García".
  const hasDivided = ofPupils.some(({ isDivided }) => isDivided);
  const people = readings.map(({ usual, turned, isDivided }) => {
    const isSwapped = layout.swapped && (isDivided || !hasDivided);
    return isSwapped && turned ? turned : usual;
  });
  return { people, isOrderUnsure: ofPupils.some(({ turned }) => turned) };
}

/** Reads one row by its columns' roles. A line with no delimiter, typed below a table, is a full name. */
function readRow(row: Row, { roles, isSurnameFirst }: Layout): Reading {
  /** Joins the row's text in the columns that have a role. */
  function textOf(role: Role): string {
    const cells = row.filter((_, column) => roles[column] === role);
    return filled(cells.map(nameIn)).join(" ");
  }

  const whole = row.length === 1 ? nameIn(row.join("")) : textOf("whole");
  if (whole) return isSurnameFirst ? readSurnameFirst(whole) : readWhole(whole);
  return readKnown(textOf("given"), textOf("surname"));
}
