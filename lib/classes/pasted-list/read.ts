import { filled, readTable, type Row, type Table } from "./cells";
import { fitsRows, readerUnder } from "./columns";
import { readerWithoutHeading, splitRunOn } from "./guessing";
import { findHeadings, isRemark } from "./headings";
import { fullName, type Person, type Reading } from "./person";
import { shortenerAmong, shortForms } from "./shortening";
import { splitSideBySide } from "./side-by-side";

/**
 * The teacher's options: swap first name and surname where the order was guessed, and shorten
 * surnames to initials.
 */
export type ListOptions = { swapped: boolean; shortened: boolean };

/** One line of the preview. */
export type ListLine = {
  /** The line as pasted, tidied for display. */
  source: string;
  /** The name read from the line. It is empty for a skipped line, such as a heading. */
  name: string;
  /** The other names that an earlier paste could have added this line under. */
  aliases: string[];
};

/** A pasted list. `isOrderUnsure` says that the `swapped` option would turn some name round. */
export type PastedList = { lines: ListLine[]; isOrderUnsure: boolean };

/** A row, and how it is read. */
type Entry = { row: Row; reading: Reading };

/** The rows below one heading, or those above the first. */
type Section = { heading?: Row; rows: Row[] };

const NOBODY: Reading = { usual: { given: "", surname: "" } };
// Up to this many lines above the first heading are skipped as a title. More are read as names.
const MAX_TITLE_LINES: number = 8;

/** Reads the names in a class list, as a spreadsheet, a school's system or a teacher wrote it. */
export function readPastedList(text: string, options: ListOptions): PastedList {
  const entries = readEntries(readTable(text));
  const readings = entries.map(({ reading }) => reading);
  const choose = chooserAmong(readings, options.swapped);
  const people = readings.map(choose);
  const write = options.shortened ? shortenerAmong(people) : fullName;
  const fullNames = new Set(people.map(fullName));
  const lines = entries.map(({ row, reading }) => {
    const name = write(choose(reading));
    const aliases = formsOf(reading, fullNames).filter((form) => form !== name);
    return { source: filled(row).join(", "), name, aliases };
  });
  return { lines, isOrderUnsure: readings.some(({ turned }) => turned) };
}

/** Reads every row, passing over any title above the first heading. */
function readEntries(table: Table): Entry[] {
  const headings = findHeadings(table.rows);
  if (headings.size === 0) return readSection({ rows: splitSideBySide(splitRunOn(table)) }, table);
  return splitSections(table.rows, headings).flatMap((section) => {
    const isTitle = !section.heading && section.rows.length <= MAX_TITLE_LINES;
    return isTitle ? section.rows.map(passOver) : readSection(section, table);
  });
}

/** Starts a new section at each heading. */
function splitSections(rows: Row[], headings: Set<Row>): Section[] {
  const sections: Section[] = [{ rows: [] }];
  for (const row of rows) {
    if (headings.has(row)) sections.push({ heading: row, rows: [] });
    else sections.at(-1)?.rows.push(row);
  }
  return sections;
}

/** Reads a section's rows by its heading, or else by what they look like. */
function readSection({ heading, rows }: Section, { hasTypedCommas }: Table): Entry[] {
  const pupils = rows.filter((row) => !isRemark(row));
  const read =
    heading && fitsRows(heading, pupils)
      ? readerUnder(heading)
      : readerWithoutHeading({ rows: pupils, hasTypedCommas });
  const entries = rows.map((row) => (isRemark(row) ? passOver(row) : { row, reading: read(row) }));
  return heading ? [passOver(heading), ...entries] : entries;
}

/** Keeps a row in the list, with no name. */
function passOver(row: Row): Entry {
  return { row, reading: NOBODY };
}

/** Returns a function that picks a line's usual or swapped name order. */
function chooserAmong(readings: Reading[], swapped: boolean): (reading: Reading) => Person {
  // If some lines are divided, like "Okafor, Chidi", swap only those and leave "Sofía García"
  // alone.
  const hasDivided = readings.some(({ isDivided }) => isDivided);
  return ({ usual, turned, isDivided }) => {
    if (!swapped || !turned) return usual;
    return isDivided || !hasDivided ? turned : usual;
  };
}

/**
 * Lists every name that a line could give under any options. A short form is left out if it is
 * someone's full name: "Amir Li" is no form of "Amir Lim" when both are listed.
 */
function formsOf({ usual, turned }: Reading, fullNames: Set<string>): string[] {
  const people = turned ? [usual, turned] : [usual];
  const short = people.flatMap(shortForms).filter((form) => !fullNames.has(form));
  return [...new Set([...people.map(fullName), ...short])];
}
