import type { Step } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";

/** What a key asks of the board: a step, the next heap left or right, or a reminder of the keys. */
export type KeyIntent = { step: Step } | { shift: -1 | 1 } | "unknown";

/** The parts of a key event that matter. */
export type KeyPress = Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey"> & {
  getModifierState: (key: "AltGraph") => boolean;
};

/** Which keys a board takes besides `-` and `/`. */
export type KeyMap = { rules: Rules; digits: boolean; heaps: number };

/**
 * Reads a key by the character that it types, so that any keyboard layout works. Gives null for a
 * key that should be left to the browser.
 */
export function readKey(press: KeyPress, { rules, digits, heaps }: KeyMap): KeyIntent | null {
  if (isShortcut(press)) return null;
  // Normalising turns the full-width characters of East Asian keyboards into ASCII.
  const key = press.key.normalize("NFKC");
  if (key === "-" || key === "−") return { step: 1 };
  if (key === "/" || key === "÷") return { step: "divide" };
  if (digits && rules.subtract.includes(Number(key))) return { step: Number(key) };
  if (heaps > 1 && key.startsWith("Arrow")) return { shift: /Left|Up/.test(key) ? -1 : 1 };
  const typesCharacter = [...key].length === 1 && key !== " ";
  return typesCharacter ? "unknown" : null;
}

/** Gives the key to show on a step's button. */
export function keyFor(step: Step, { rules }: KeyMap): string {
  if (step === "divide") return "/";
  return rules.subtract.length > 1 ? String(step) : "-";
}

/** Reminds the player of the keys. */
export function describeKeys({ rules, heaps }: KeyMap): string {
  const subtract =
    rules.subtract.length > 1 ? `${rules.subtract.join(", ")} to subtract` : "- to subtract 1";
  const steps = `Press ${subtract}, or / to divide by ${rules.divide}.`;
  return heaps > 1 ? `${steps} Arrows choose a heap.` : steps;
}

/** Says whether a press is a browser shortcut. Windows reports AltGr as Ctrl with Alt. */
function isShortcut(press: KeyPress): boolean {
  if (press.getModifierState("AltGraph")) return false;
  return press.ctrlKey || press.metaKey || press.altKey;
}
