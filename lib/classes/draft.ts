import { itemAt } from "../lists";
import { readPastedList, type ListLine, type ListOptions } from "./pasted-list/read";
import { isListTooLong, judgeNames, namesAsAdded, type Verdict } from "./register";

/** A list that a teacher is working on: the pasted text, how to read it, and the names typed over lines, by key. */
export type Draft = ListOptions & { text: string; corrections: Record<string, string> };

/** A line of the preview. Its key stays the same while other lines are edited. */
export type PreviewLine = { key: string; source: string; name: string; verdict: Verdict };

/** What a draft would add to a class. */
export type Preview = { lines: PreviewLine[]; isOrderUnsure: boolean };

/** Reads a draft for a class that has the `present` names. Null if it is too long to be read. */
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

/** Gives each line a key: its text, after the number of lines above it that have the same. */
function keysOf(lines: ListLine[]): string[] {
  const seen = new Map<string, number>();
  return lines.map(({ source }) => {
    const earlier = seen.get(source) ?? 0;
    seen.set(source, earlier + 1);
    return `${earlier} ${source}`;
  });
}
