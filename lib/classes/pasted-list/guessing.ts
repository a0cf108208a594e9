import { filled, type Row, type Table } from "./cells";
import { isEastAsian, readPair, readWhole, type Reading } from "./person";
import {
  hasSeveralWords,
  isNumberedName,
  looksLikeName,
  nameIn,
  plainWords,
  vocabulary,
} from "./words";

const SEXES_AND_ANSWERS: Set<string> = vocabulary(
  "m, f, w, d, h, x, male, female, boy, girl, other, masculino, femenino, feminino, hombre, mujer",
  "masculin, féminin, garçon, fille, männlich, weiblich, divers, ч, ж, чол, жін, чоловіча, жіноча",
  "ذكر, أنثى, 男, 女, 남, 여, y, n, yes, no, true, false",
);
const LAST_AND: RegExp = /(?:^| )(?:and|&|et|und) /;

/** Gives a function that reads a row of a table with no heading, by what its cells look like. */
export function readerWithoutHeading({ rows, hasTypedCommas }: Table): (row: Row) => Reading {
  const wideRows = rows.filter((row) => filled(row).length > 1);
  const labels = findLabelColumns(wideRows);
  const names = wideRows.map((row) => namesIn(row, labels));
  const isFirstWhole = !hasTypedCommas && startWithWholeNames(names);
  return (row) => {
    if (row.length === 1 || wideRows.length === 0) return readWhole(nameIn(row.join("")));
    const [first, second] = namesIn(row, labels);
    if (!first) return readWhole(unusualNameIn(row));
    if (!second || isFirstWhole || first.includes(",")) return readWhole(first);
    return readPair(first, second, hasTypedCommas);
  };
}

/** Gives each name a row of its own, if the list runs on as "Amir, Bea, Chidi" does. */
export function splitRunOn({ rows, hasTypedCommas }: Table): Row[] {
  if (rows.length > 1 && !hasTypedCommas) return rows;
  const lines = rows.map((row) => filled(row.flatMap((cell) => cell.split(LAST_AND))));
  const cells = lines.flat();
  const names = cells.map(nameIn);
  const hasOnlyNames = names.every(isPlainName) || names.every(isNumberedName);
  if (!hasOnlyNames || !hasSeveralNamesPerLine(lines)) return rows;
  return cells.map((cell) => [cell]);
}

/** Says whether the lines have too many cells to be one name each. The last line may be shorter. */
function hasSeveralNamesPerLine(lines: Row[]): boolean {
  const [first = []] = lines;
  if (lines.length === 1) return first.length > 2 || first.every(hasSeveralWords);
  return lines.slice(0, -1).every((line) => line.length > 2);
}

/** Says whether text looks like a name, and is no word such as "F" or "yes". */
function isPlainName(text: string): boolean {
  return looksLikeName(text) && !isSexOrAnswer(text);
}

/** Says whether text is a word such as "F" or "yes". */
function isSexOrAnswer(text: string): boolean {
  return SEXES_AND_ANSWERS.has(plainWords(text));
}

/** Lists the cells of a row that look like names, outside the columns of labels. */
function namesIn(row: Row, labels: Set<number>): string[] {
  const cells = row.filter((_, column) => !labels.has(column));
  return cells.map(nameIn).filter(looksLikeName);
}

/** Picks a fallback, such as "Pupil 12", from a row in which no cell looks like a name. */
function unusualNameIn(row: Row): string {
  const texts = row.map(nameIn);
  return texts.find((text) => isNumberedName(text) || isPlainName(text)) ?? "";
}

/** Finds the columns whose words are not names. */
function findLabelColumns(rows: Row[]): Set<number> {
  const columns = new Map<number, string[]>();
  for (const [column, cell] of rows.flatMap((row) => [...row.entries()])) {
    const cells = columns.get(column) ?? [];
    cells.push(cell);
    columns.set(column, cells);
  }
  const labels = [...columns].filter(([, cells]) => areLabels(filled(cells)));
  return new Set(labels.map(([column]) => column));
}

/** Says whether a column holds each pupil's sex, or one word throughout, such as a class's name. */
function areLabels(cells: string[]): boolean {
  if (cells.every(isSexOrAnswer)) return true;
  const [first = ""] = cells;
  // A single character is a family name, which many pupils may share.
  if (first.length === 1 && isEastAsian(first)) return false;
  return cells.length > 2 && cells.every((cell) => cell === first);
}

/**
 * Says whether each row's first name-like cell is a whole name, so that the second is a parent's or
 * a group's name rather than the rest of the pupil's.
 */
function startWithWholeNames(rows: string[][]): boolean {
  const firsts = filled(rows.map(([first = ""]) => first));
  const seconds = filled(rows.map(([, second = ""]) => second));
  const areGroups = new Set(seconds).size <= seconds.length / 2;
  return mostHaveSeveralWords(firsts) && (areGroups || mostHaveSeveralWords(seconds));
}

/** Says whether most of `texts` contain more than one word. */
function mostHaveSeveralWords(texts: string[]): boolean {
  return texts.filter(hasSeveralWords).length > texts.length / 2;
}
