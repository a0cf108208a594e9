import Papa from "papaparse";
import { hasSeveralWords, isNameSuffix, isPlainName, isNumberedName, nameIn } from "./words";

/** The cells of one line, including the empty ones. */
export type Row = string[];

// The comma comes last, because it also occurs inside the cells that the others separate.
const DELIMITERS: readonly string[] = ["\t", ";", "|", ","];
// The soft hyphen, zero-width spaces, direction marks and the BOM, but not the joiners.
const INVISIBLE: RegExp = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;
const LAST_AND: RegExp = /(?:^| )(?:and|&|et|und) /;
// The lookbehind keeps a long run of separators from taking quadratic time.
const OUTER_SEPARATORS: RegExp = /^[ ,;]+|(?<![ ,;])[ ,;]+$/g;

/** Splits pasted text into rows of tidy cells, leaving out the rows that hold nothing. */
export function readTable(pasted: string, isHeading: (cell: string) => unknown): Row[] {
  const text = tidyText(pasted);
  const delimiter = findDelimiter(text);
  const split = splitRows(text, delimiter).map((row) => row.map(tidyCell));
  const rows = split.filter((row) => row.some(Boolean));
  const isHeaded = rows.some((row) => row.filter(isHeading).length > 1);
  if (isHeaded) return rows;
  const hasTypedCommas = delimiter === "," && hasSpacedCommas(text);
  if (hasTypedCommas && isOneNameALine(rows) && !isRunOn(rows)) {
    return rows.map((row) => [filled(row).join(", ")]);
  }
  const mayRunOn = rows.length === 1 || hasTypedCommas;
  return mayRunOn && isRunOn(rows) ? rows.flatMap(namesOnLine).map((name) => [name]) : rows;
}

/** Says whether lines that were split at their commas are a name each, such as "Reyes, Jr., Leo". */
function isOneNameALine(rows: Row[]): boolean {
  const lines = rows.map((row) => filled(row).filter((cell) => !isNameSuffix(cell)));
  const divided = lines.filter(({ length }) => length > 1).map((line) => line.map(nameIn));
  const areTwoNames = divided.length > 0 && divided.every((parts) => parts.every(hasSeveralWords));
  return !areTwoNames && divided.every((parts) => parts.length === 2 && parts.every(isPlainName));
}

/** Says whether the lines hold several names each, as "Amir, Bea and Chidi" does. */
function isRunOn(rows: Row[]): boolean {
  const lines = rows.map(namesOnLine);
  const names = lines.flat().map(nameIn);
  if (names.some(isNameSuffix)) return false;
  if (!names.every(isPlainName) && !names.every(isNumberedName)) return false;
  const [first = []] = lines;
  if (lines.length === 1) return first.length > 2 || first.every(hasSeveralWords);
  return lines.slice(0, -1).every((line) => line.length > 2);
}

/** Lists a line's cells, splitting any at "and". */
function namesOnLine(row: Row): string[] {
  return filled(row.flatMap((cell) => cell.split(LAST_AND)));
}

/** Lists the cells that hold something. */
export function filled(cells: string[]): string[] {
  return cells.filter(Boolean);
}

/**
 * Normalises line breaks, spaces, commas and semicolons, and removes invisible characters and any
 * space before a quoted cell.
 */
function tidyText(pasted: string): string {
  return pasted
    .replace(INVISIBLE, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[，、،]/g, ", ")
    .replace(/[；؛]/g, ";")
    .replace(/\p{Zs}+/gu, " ")
    .replace(/(?<=^|[\n\t;|,]) (?=")/g, "");
}

/** Picks the first delimiter that splits more than half as many lines as any other does. */
function findDelimiter(text: string): string {
  const lines = unquotedLines(text);
  const counts = DELIMITERS.map((delimiter) => countSplitLines(lines, delimiter));
  const highest = Math.max(...counts);
  const index = counts.findIndex((count) => count > highest / 2);
  return DELIMITERS[index] ?? "\t";
}

/** Counts the lines that have text on both sides of a delimiter. */
function countSplitLines(lines: string[], delimiter: string): number {
  const rows = lines.map((line) => line.split(delimiter).map(tidyCell));
  return rows.filter((row) => filled(row).length > 1).length;
}

/** Says whether most lines with a comma have a space after it. */
function hasSpacedCommas(text: string): boolean {
  const lines = unquotedLines(text).filter((line) => line.includes(","));
  const spaced = lines.filter((line) => line.includes(", "));
  return spaced.length >= lines.length / 2;
}

/**
 * Splits text into lines, with each quoted part replaced by "x" so that its commas aren't counted.
 */
function unquotedLines(text: string): string[] {
  return text.replace(/"[^"\n]*"/g, "x").split("\n");
}

/** Splits text into cells. A stray quote would swallow later lines, so then each is split alone. */
function splitRows(text: string, delimiter: string): Row[] {
  const { data, errors } = Papa.parse<Row>(text, { delimiter, newline: "\n" });
  if (errors.length === 0) return data;
  if (!text.includes("\n")) return [text.split(delimiter)];
  return text.split("\n").flatMap((line) => splitRows(line, delimiter));
}

/** Removes a cell's line breaks, its stray spaces and any separators at its ends. */
function tidyCell(cell: string): string {
  return cell.replace(/\s+/g, " ").replace(OUTER_SEPARATORS, "");
}
