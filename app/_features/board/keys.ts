import type { KeyPress } from "@/app/_ui/browser/reading-order";
import type { Translate } from "@/app/_ui/words/words";
import { asciiDigits } from "@/lib/digits";
import type { Step } from "@/lib/game/move";
import type { FixedRules } from "@/lib/game/rules";
import { describePosition } from "./words/phrases";

/** What a key asks of the board: a step, the next heap left or right, or a reminder of the keys. */
export type KeyIntent = { step: Step } | { shift: -1 | 1 } | "unknown";

/** What a key types: a digit, a sign, or something else. */
export type KeySymbol = number | "minus" | "divide" | "unknown";

/** What the digit keys of a French keyboard type without Shift. */
const UNSHIFTED_DIGITS: Record<string, number> = {
  "Digit1 &": 1,
  "Digit2 é": 2,
  'Digit3 "': 3,
  "Digit4 '": 4,
  "Digit5 (": 5,
};

/**
 * What decides the keys that work besides `-` and `/`: digits subtract if `digits` is set, and
 * arrows select a heap if there are several.
 */
export type KeyMap = { rules: FixedRules; digits: boolean; heaps: number };

/** Reads a key under fixed rules. Gives null for a key that should be left to the browser. */
export function readKey(press: KeyPress, { rules, digits, heaps }: KeyMap): KeyIntent | null {
  if (heaps > 1 && press.key.startsWith("Arrow") && !isShortcut(press)) {
    return { shift: /Left|Up/.test(press.key) ? -1 : 1 };
  }
  const symbol = readSymbol(press);
  if (symbol === null) return null;
  if (symbol === "minus") return { step: 1 };
  if (symbol === "divide") return { step: "divide" };
  const subtracts = digits && symbol !== "unknown" && rules.subtract.includes(symbol);
  return subtracts ? { step: symbol } : "unknown";
}

/** Reads a key by the character that it types, so that any keyboard layout works. Null if it types none. */
export function readSymbol(press: KeyPress): KeySymbol | null {
  if (isShortcut(press)) return null;
  // Normalising turns the full-width characters of East Asian keyboards into ASCII.
  const key = asciiDigits(press.key.normalize("NFKC"));
  if (key === "-" || key === "−") return "minus";
  if (key === "/" || key === "÷" || key === ":" || isSlashKey(key, press.code)) return "divide";
  if (/^\d$/.test(key)) return Number(key);
  const typesCharacter = [...key].length === 1 && key !== " ";
  return UNSHIFTED_DIGITS[`${press.code} ${key}`] ?? (typesCharacter ? "unknown" : null);
}

/** Gives the key to show on a step's button. */
export function keyFor(t: Translate, step: Step, { rules }: KeyMap): string {
  if (step === "divide") return t("board.rules.divisionKey");
  return rules.subtract.length > 1 ? String(step) : "-";
}

/** Reminds the player of the keys. */
export function describeKeys(t: Translate, { rules, heaps }: KeyMap): string {
  const divisor = rules.divide;
  const steps =
    rules.subtract.length > 1
      ? t("board.keys.severalAmounts", { amounts: describePosition(t, rules.subtract), divisor })
      : t("board.keys.oneAmount", { divisor });
  return heaps > 1 ? `${steps} ${t("board.keys.arrows")}` : steps;
}

/**
 * Says whether a press is on the physical `/` key, in a layout where that key types a full stop or
 * a non-ASCII character.
 */
function isSlashKey(key: string, code: string): boolean {
  return code === "Slash" && /^[^ -\-/-~]$/u.test(key);
}

/** Says whether a press is a browser shortcut. Windows reports AltGr as Ctrl with Alt. */
function isShortcut(press: KeyPress): boolean {
  if (press.getModifierState("AltGraph")) return false;
  return press.ctrlKey || press.metaKey || press.altKey;
}
