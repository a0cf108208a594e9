import type { Mark } from "@/lib/practice/marking";

/** The parts of a key event that matter. */
type KeyPress = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey">;

const MARKS_BY_PLACE: Record<string, Mark> = { KeyW: "winning", KeyL: "losing" };

/**
 * Reads which mark a key makes: by the language's own letters, or else by the places of W and L on a
 * keyboard that has no Latin letters.
 */
export function readMarkKey(press: KeyPress, letters: Record<Mark, string>): Mark | null {
  if (press.ctrlKey || press.metaKey || press.altKey) return null;
  const typed = press.key.toUpperCase();
  if (typed === letters.winning) return "winning";
  if (typed === letters.losing) return "losing";
  const typesAscii = /^[ -~]$/.test(press.key);
  return typesAscii ? null : (MARKS_BY_PLACE[press.code] ?? null);
}
