import unhomoglyph from "unhomoglyph";
import { asciiDigits } from "../digits";
import { pick, type Random } from "../game/random";
import { range } from "../range";

// No vowels, so that no code spells a word, and no character that looks like another.
const ALPHABET: readonly string[] = [..."CDFHJKMNPRTVWXY34679"];
const MAX_TYPED: number = 40;
const MAX_PASTED: number = 400;
// How many characters too long or too short a mistyped card code may be.
const MAX_SLIPS: number = 2;
const CODE_LENGTHS = { class: 6, card: 12 } as const;

// Finds every run of a card's length in its alphabet, including runs that overlap.
const CARD_ANYWHERE: RegExp = new RegExp(`(?=([${ALPHABET.join("")}]{${CODE_LENGTHS.card}}))`, "g");

// Consonants alone can still abbreviate a rude word, and V, X or a digit can stand in for a vowel.
const RUDE: RegExp = new RegExp(
  [
    "F[VX4]?CK|FVK|FK[DNR3]|FCN|PHK|MFK|MFR|W[T7]F",
    "[CK][VX]?N[T7]|[DCK]X?CK|DYK|PRX?C?K|[T7]W4?[T7]|W4?NK|CVM|CR4?P|D4?MN|F4P",
    "PRN|XXX|R4P3|P3D|KKK|F4[69]|F[69][T7]|N[69]+R|R[T7]R?D|666",
  ].join("|"),
);

/** Draws a class's code, or a card's. One that reads as rude is drawn again. */
export function drawCode(kind: keyof typeof CODE_LENGTHS, random: Random): string {
  const code = range(1, CODE_LENGTHS[kind])
    .map(() => pick(ALPHABET, random))
    .join("");
  return RUDE.test(code) ? drawCode(kind, random) : code;
}

/**
 * Turns a typed code, or a pasted link that holds one, into the code's stored form, whatever its
 * letter case, spacing, character width or look-alike letters. Text that is too long gives the
 * empty string, which matches no code.
 */
export function readCode(typed: string): string {
  if (typed.length > MAX_PASTED) return "";
  const code = decoded(codeInLink(typed) ?? typed);
  if (code.length > MAX_TYPED) return "";
  return symbolsIn(code);
}

/** Says whether a card's code may be anywhere in some text, such as "Priya WK6J-3YYR-NRVF". */
export function holdsCard(text: string): boolean {
  const runs = symbolsIn(text).matchAll(CARD_ANYWHERE);
  return [...runs].some(([, code = ""]) => !RUDE.test(code)) || holdsMistypedCard(text);
}

/** Says whether three short words in a row are a card as it is printed, but for a slip or two. */
function holdsMistypedCard(text: string): boolean {
  const words = text.split(/[^\p{L}\p{N}]+/u);
  return words.some((_, index) => {
    const groups = words.slice(index, index + 3).filter(({ length }) => length >= 3 && length <= 5);
    return groups.length === 3 && resemblesCard(groups.join(""));
  });
}

/** Reduces text to its letters and digits, as capitals and with look-alikes made Latin. */
function symbolsIn(text: string): string {
  const plain = asciiDigits(text.normalize("NFKC")).toUpperCase();
  return plain
    .replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, unhomoglyph)
    .replace(/[^\p{L}\p{N}]|ー/gu, "");
}

/**
 * Says whether text, once normalised, has the form of a card's code. No real name has that form.
 */
export function isCardCode(typed: string): boolean {
  const symbols = [...readCode(typed)];
  const isAllOfAlphabet = symbols.every((symbol) => ALPHABET.includes(symbol));
  return isAllOfAlphabet && symbols.length === CODE_LENGTHS.card;
}

/**
 * Says whether a typed name is a card's code, perhaps with a typo or two. The code signs its pupil
 * in, so it must not be shown to the class as a name.
 */
export function resemblesCard(typed: string): boolean {
  const symbols = [...readCode(typed)];
  const strays = symbols.filter((symbol) => !ALPHABET.includes(symbol));
  // Allow one character outside the alphabet only if there is a digit. A Welsh name can have just
  // one such letter, but has no digit.
  const mostStrays = symbols.some((symbol) => /\d/.test(symbol)) ? 1 : 0;
  return Math.abs(symbols.length - CODE_LENGTHS.card) <= MAX_SLIPS && strays.length <= mostStrays;
}

/** Says whether a code, perhaps mistyped, is nearer to a card's in length than to a class's. */
export function isMeantAsCard(typed: string): boolean {
  return readCode(typed).length > (CODE_LENGTHS.class + CODE_LENGTHS.card) / 2;
}

/**
 * Extracts the code from text that holds a class's link or a card's. The code ends at the first
 * character that isn't an ASCII letter, a digit, `_`, `%` or `-`.
 */
function codeInLink(text: string): string | undefined {
  return /\/join[/#]([\w%-]+)/i.exec(text)?.[1];
}

/** Undoes percent-escapes, unless one of them is broken. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
