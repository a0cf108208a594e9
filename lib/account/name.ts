import unhomoglyph from "unhomoglyph";
import { holdsCard } from "../classes/code";
import { isRefusal, refuse, type Refusal } from "../refusal";

/**
 * A valid name, with three forms of it that no two players may share. `nameKey` is what signing in
 * looks up. A skeleton (Unicode TS #39) is the same for names that look alike.
 */
export type Name = { name: string; nameKey: string; skeleton: string; caselessSkeleton: string };

const MAX_LENGTH: number = 24;
// Longer text is refused before it is normalised, because normalising a run of combining marks
// takes quadratic time.
const MAX_CODE_UNITS: number = 200;

const APOSTROPHES: RegExp = /[‘’ʼ׳\u055a]/g;
const INVISIBLE: RegExp = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;
// Besides a space: the punctuation that UAX #31 lists as optional inside identifiers, and then the
// Hebrew hyphen, the Tibetan shad, the Armenian apostrophe and the Ethiopic word space.
const PUNCTUATION: string = "[ ._'‘’:·‧・゠‐֊׳״་\u05be\u0f0d\u055a\u1361-]";
// Letters and digits carry at most four marks each, so that no name can tower over its row.
const ALLOWED: RegExp = new RegExp(`^(?:[\\p{L}\\p{Nd}]\\p{M}{0,4}|${PUNCTUATION})+$`, "u");
// Arabic-script and Indic spelling needs joiners. Nothing else does.
const NEEDED_JOINER: RegExp = /(?<=[\p{scx=Arabic}\p{scx=Syriac}\u0900-\u0dff])[\u200c\u200d]/gu;
// A variation selector picks the form of a kanji or a Mongolian letter that a family writes.
const NEEDED_SELECTOR: RegExp =
  /(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e01ef}]|(?<=\p{sc=Mongolian})[\u180b-\u180f]/gu;

const segmenter: Intl.Segmenter = new Intl.Segmenter();

/** Checks a typed name against the rules. It is kept as typed, but for stray spaces. */
export function parseName(typed: string): Name | Refusal {
  if (typed.length > MAX_CODE_UNITS) return refuse("name-length");
  const name = tidy(typed);
  if (!hasValidLength(name)) return refuse("name-length");
  if (!hasValidCharacters(name)) return refuse("name-characters");
  if (holdsCard(name)) return refuse("name-holds-card");
  return {
    name,
    nameKey: keyOf(typed),
    skeleton: skeletonOf(name),
    caselessSkeleton: caselessSkeletonOf(typed),
  };
}

/**
 * Gives the key by which a name is looked up, which is the same however the name is typed. Text
 * that is too long gets a key that no player has.
 */
export function keyOf(typed: string): string {
  return secondKeyOf(typed)
    .normalize("NFD")
    .replace(/(?<=\p{sc=Greek})\p{M}+/gu, "") // Greek capitals lose and gain marks: Μάιρα, ΜΑΪΡΑ
    .normalize("NFC")
    .replace(/[・‧]/g, "·")
    .replaceAll("゠", "=") // Keyboards offer the second of each of these in place of the first
    .replaceAll("״", '"')
    .replaceAll("ʻ", "'");
}

/**
 * Lists the keys under which any version may have stored a name. The oldest form comes first, and
 * is the closest to what was typed.
 */
export function storedKeysOf(typed: string): string[] {
  return [firstKeyOf(typed), secondKeyOf(typed), keyOf(typed)];
}

/** Gives the skeleton that a name has in any letter case. */
export function caselessSkeletonOf(typed: string): string {
  return skeletonOf(firstKeyOf(typed));
}

/** The second step of {@link keyOf}. Version 0.2 stored this form as a name's key. */
function secondKeyOf(typed: string): string {
  // The capitals of the Armenian և are ԵՒ in the classical spelling, and ԵՎ in the reformed.
  return firstKeyOf(typed).replaceAll("եվ", "եւ");
}

/**
 * Removes differences of letter case, character width and keyboard layout. This is the first step
 * of {@link keyOf}, and is the whole key of a name that version 0.1 stored.
 */
function firstKeyOf(typed: string): string {
  if (typed.length > MAX_CODE_UNITS) return "?";
  const visible = tidy(typed).normalize("NFKC").replace(INVISIBLE, "");
  // A Tibetan name is written with or without its closing shad.
  const bare = visible.replaceAll("\u0f0d", "");
  // Going through upper case unites letters that have the same capital, such as ß and ss.
  return tidy(bare)
    .normalize("NFKC")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?<=i)\u0307/g, "") // Turkish İ
    .replace(/(?<=\p{sc=Greek}\u0308?)\u0301/gu, "") // Greek capitals drop their accent
    .normalize("NFC")
    .replace(APOSTROPHES, "'")
    .replace(/[‐֊\u05be]/g, "-")
    .replaceAll("\u1361", " ") // The Ethiopic word space
    .replaceAll("ي", "ی") // Arabic and Persian keyboards differ on these two letters
    .replaceAll("ك", "ک");
}

/** Gives the form in which a search looks for a name: its caseless skeleton, with no accents. */
export function searchFormOf(typed: string): string {
  return caselessSkeletonOf(typed).replace(/[\u0300-\u036f]/g, "");
}

/** Adds a number to a name, shortening the name to make room. */
export function numbered(name: string, number: number): string {
  return truncate(name, MAX_LENGTH - String(number).length) + number;
}

/** Makes a valid name of whatever a sign-in provider calls someone. */
export function fitName(offered: string): string {
  const tidied = tidy(offered.slice(0, MAX_CODE_UNITS));
  const allowed = charactersOf(tidied).filter(isAllowed).join("");
  const name = truncate(tidy(allowed), MAX_LENGTH);
  return isRefusal(parseName(name)) ? "Player" : name;
}

/** Tidies a name's spaces, and turns an accent typed as an apostrophe into a real one. */
function tidy(typed: string): string {
  return typed
    .replace(/[´`]/g, "'")
    .trim()
    .replace(/\p{Zs}+/gu, " ");
}

/**
 * Gives a name's skeleton, which look-alikes share, by Unicode's confusables data. Ignores spaces.
 */
function skeletonOf(name: string): string {
  // Some characters look like one letter and normalise to another: Ϲ is shown as C, but becomes Σ.
  const plain = name.replace(/./gu, (character) =>
    character === character.normalize("NFKC") ? character : unhomoglyph(character),
  );
  const visible = plain.normalize("NFKD").replace(INVISIBLE, "").replaceAll(" ", "");
  // A capital and its small letter can have different look-alikes, so both cases are mapped.
  const lowerCase = unhomoglyph(visible).toLowerCase();
  return unhomoglyph(lowerCase).normalize("NFD").toLowerCase();
}

/** Checks a name's length in graphemes, which are what a reader sees as characters. */
function hasValidLength(name: string): boolean {
  const { length } = charactersOf(name);
  return length > 0 && length <= MAX_LENGTH;
}

/** Checks that a name is more than punctuation, and has only allowed characters. */
function hasValidCharacters(name: string): boolean {
  return /[\p{L}\p{Nd}]/u.test(name.normalize("NFKC")) && isAllowed(name);
}

/** Checks that text has only the characters that a name may have. */
function isAllowed(text: string): boolean {
  const bare = text.normalize("NFKC").replace(NEEDED_JOINER, "").replace(NEEDED_SELECTOR, "");
  return ALLOWED.test(bare) && bare.search(INVISIBLE) < 0;
}

/** Keeps the first characters of a name. */
function truncate(name: string, length: number): string {
  return charactersOf(name).slice(0, length).join("").trimEnd();
}

/** Splits text into what a reader sees as characters. */
function charactersOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
