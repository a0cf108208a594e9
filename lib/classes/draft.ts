import { itemAt } from "../lists";
import { readPastedList, type ListLine, type ListOptions } from "./pasted-list/read";
import { isListTooLong, judgeNames, namesAsAdded, type Verdict } from "./register";

/**
 * A list that a teacher is editing: the pasted text, the options for reading it, and the names that
 * they have corrected by hand, by line key.
 */
export type Draft = ListOptions & { text: string; corrections: Record<string, string> };

/** A line of the preview. Its key stays the same while other lines are edited. */
export type PreviewLine = { key: string; source: string; name: string; verdict: Verdict };

/** What a draft would add to a class. */
export type Preview = { lines: PreviewLine[]; isOrderUnsure: boolean };

/**
 * Previews a draft for a class that already has the `present` names. Null if it is too long. It
 * runs in the browser so that only names are sent: a list's other columns may hold birthdays and
 * addresses. The server checks the names again with `judgeNames`.
 */
export function previewOf(draft: Draft, present: string[]): Preview | null {
  if (isListTooLong(draft.text)) return null;
  const { lines, isOrderUnsure } = readPastedList(draft.text, draft);
  const keys = keysOf(lines);
  const readings = namesAsAdded(lines, present);
  const names = keys.map((key, index) => draft.corrections[key] ?? itemAt(readings, index));
  const verdicts = judgeNames(names, present);
  const previewed = lines.map(({ source }, index) => ({
    key: itemAt(keys, index),
    source,
    name: itemAt(names, index),
    verdict: itemAt(verdicts, index),
  }));
  return { lines: previewed, isOrderUnsure };
}

/** Makes a unique key for each line: a count of the identical lines above it, then its text. */
function keysOf(lines: ListLine[]): string[] {
  const seen = new Map<string, number>();
  return lines.map(({ source }) => {
    const earlier = seen.get(source) ?? 0;
    seen.set(source, earlier + 1);
    return `${earlier} ${source}`;
  });
}
