import type { KeyPress } from "@/app/_ui/browser/reading-order";
import type { Mark } from "@/lib/practice/marking";

const MARKS_BY_PLACE: Record<string, Mark> = { KeyW: "winning", KeyL: "losing" };

/**
 * Reads which mark a key makes: by the language's own letters, or else by W and L, which on a keyboard
 * with no Latin letters means their places.
 */
export function readMarkKey(press: KeyPress, letters: Record<Mark, string>): Mark | null {
  if (press.ctrlKey || press.metaKey || press.altKey) return null;
  const typed = press.key.toUpperCase();
  if (typed === letters.winning) return "winning";
  if (typed === letters.losing) return "losing";
  const typesAscii = /^[ -~]$/.test(press.key);
  return MARKS_BY_PLACE[typesAscii ? `Key${typed}` : press.code] ?? null;
}
