import type { Row } from "./cells";
import { looksLikeName } from "./words";

/**
 * Puts numbered lists that stand side by side one under the other. Any other rows stay as they are.
 */
export function splitSideBySide(rows: Row[]): Row[] {
  const [first = []] = rows;
  const starts = [...first.keys()].filter((column) => numbersNames(rows, column));
  const [left = 0, right] = starts;
  // A second list's numbers continue from the first list's, unlike a column of ages or marks.
  if (!right || numberIn(first[right]) < numberIn(first[left]) + rows.length) return rows;
  const lists = starts.map((start, index) =>
    rows.map((row) => row.slice(index === 0 ? 0 : start, starts[index + 1])),
  );
  return lists.flat().filter((row) => row.some(Boolean));
}

/** Says whether a column counts up by one, with a name beside each number. It may end early. */
function numbersNames(rows: Row[], column: number): boolean {
  const numbered = rows.filter((row) => row[column]);
  const firstNumber = numberIn(numbered[0]?.[column]);
  const countsUp = numbered.every((row, index) => numberIn(row[column]) === firstNumber + index);
  return (
    numbered.length > 1 && countsUp && numbered.every((row) => looksLikeName(row[column + 1] ?? ""))
  );
}

/** Reads a line's number, such as "8" or "8.", or gives NaN. */
function numberIn(cell: string = ""): number {
  return Number(/^(\d{1,3})[.)]?$/.exec(cell)?.[1]);
}
