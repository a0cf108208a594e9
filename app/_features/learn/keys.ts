import type { KeyPress } from "@/app/_ui/browser/reading-order";
import type { Mark } from "@/lib/practice/marking";

const MARKS_BY_PLACE: Record<string, Mark> = { KeyW: "winning", KeyL: "losing" };

/**
 * Reads a key as "winning" or "losing". The language's own letters come first, and then W and L. On
 * a non-Latin layout, those are the keys in the physical positions of W and L.
 */
export function readMarkKey(press: KeyPress, letters: Record<Mark, string>): Mark | null {
  if (press.ctrlKey || press.metaKey || press.altKey) return null;
  const typed = press.key.toUpperCase();
  if (typed === letters.winning) return "winning";
  if (typed === letters.losing) return "losing";
  const typesAscii = /^[ -~]$/.test(press.key);
  return MARKS_BY_PLACE[typesAscii ? `Key${typed}` : press.code] ?? null;
}
