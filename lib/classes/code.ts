import unhomoglyph from "unhomoglyph";
import { asciiDigits } from "../digits";
import { pick, type Random } from "../game/random";
import { range } from "../range";

// No vowel, so that no code is a word, and nothing that passes for another letter or digit.
const ALPHABET: readonly string[] = [..."CDFHJKMNPRTVWXY34679"];
const MAX_TYPED: number = 40;
const CODE_LENGTHS = { class: 6, return: 8 } as const;

/** Draws a class's code, or a pupil's return code. */
export function drawCode(kind: keyof typeof CODE_LENGTHS, random: Random): string {
  return range(1, CODE_LENGTHS[kind])
    .map(() => pick(ALPHABET, random))
    .join("");
}

/**
 * Turns a typed code into its stored form, whatever its letter case, spacing, character width or
 * look-alike letters. Text that is too long gives the empty string, which matches no code.
 */
export function readCode(typed: string): string {
  if (typed.length > MAX_TYPED) return "";
  const plain = asciiDigits(typed.normalize("NFKC")).toUpperCase();
  return plain
    .replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, unhomoglyph)
    .replace(/[^\p{L}\p{N}]|ー/gu, "");
}
