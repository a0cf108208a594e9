import type { Mark } from "@/lib/practice/marking";

/** The parts of a key event that matter. */
type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">;

const MARKS_BY_LETTER: Record<string, Mark> = { w: "winning", l: "losing" };
const MARKS_BY_PLACE: Record<string, Mark> = { KeyW: "winning", KeyL: "losing" };

/** Reads which mark a key makes: by its letter or, on a keyboard with no Latin letters, by its place. */
export function readMarkKey(press: KeyPress): Mark | null {
  if (press.ctrlKey || press.metaKey || press.altKey) return null;
  const typesAscii = /^[ -~]$/.test(press.key);
  const mark = typesAscii ? MARKS_BY_LETTER[press.key.toLowerCase()] : MARKS_BY_PLACE[press.code];
  return mark ?? null;
}
