import unhomoglyph from "unhomoglyph";
import { refuse, type Refusal } from "../refusal";

/** A valid name, with the three forms of it that no two players may share. */
export type Name = { name: string; nameKey: string; skeleton: string; caselessSkeleton: string };

const MIN_LENGTH: number = 2;
const MAX_LENGTH: number = 24;
const MAX_CODE_UNITS: number = 200;

const APOSTROPHES: RegExp = /[‘’ʼ]/g;
const INVISIBLE: RegExp = /[\p{C}\p{Default_Ignorable_Code_Point}]/gu;
// Letters and digits carry at most four marks each, so that no name can tower over its row.
const ALLOWED: RegExp = /^(?:[\p{L}\p{Nd}]\p{M}{0,4}|[ ._'‘’-])+$/u;
// Arabic-script and Indic spelling needs joiners. Nothing else does.
const NEEDED_JOINER: RegExp = /(?<=[\p{scx=Arabic}\p{scx=Syriac}\u0900-\u0dff])[\u200c\u200d]/gu;

const segmenter: Intl.Segmenter = new Intl.Segmenter();

/** Tidies a typed name and checks it against the rules. */
export function parseName(typed: string): Name | Refusal {
  const name = tidy(typed);
  if (!hasValidLength(name)) return refuse("name-length");
  if (!hasValidCharacters(name)) return refuse("name-characters");
  const nameKey = keyOf(name);
  return { name, nameKey, skeleton: skeletonOf(name), caselessSkeleton: skeletonOf(nameKey) };
}

/** Folds away what differs between two typings of one name: case, width, keyboard. */
export function keyOf(typed: string): string {
  return tidy(tidy(typed).replace(INVISIBLE, ""))
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize("NFD")
    .replace(/(?<=i)\u0307/g, "") // Turkish İ
    .replace(/(?<=\p{sc=Greek}\u0308?)\u0301/gu, "") // Greek capitals drop their accent
    .normalize("NFC")
    .replace(APOSTROPHES, "'")
    .replaceAll("ي", "ی") // Arabic and Persian keyboards differ on these two letters
    .replaceAll("ك", "ک");
}

/** Says whether a name could pass for the computer's. */
export function isReserved({ skeleton, caselessSkeleton }: Name): boolean {
  return [skeleton, caselessSkeleton].some(
    (form) => form.replace(/[._'-]/g, "") === skeletonOf("computer"),
  );
}

/** Adds a number to a name, shortening the name to make room. */
export function numbered(name: string, number: number): string {
  return truncate(name, MAX_LENGTH - String(number).length) + number;
}

/** Makes a valid name of whatever a sign-in provider calls someone. */
export function fitName(offered: string): string {
  const pieces = charactersOf(tidy(offered).slice(0, MAX_CODE_UNITS)).filter(isAllowed);
  const name = truncate(tidy(pieces.join("")), MAX_LENGTH);
  if (!hasValidCharacters(name)) return "Player";
  return hasValidLength(name) ? name : numbered(name, 1);
}

/** Normalises a name and its spaces. A phone's or a dead key's apostrophe stays an apostrophe. */
function tidy(typed: string): string {
  return typed.replace(/[´`]/g, "'").normalize("NFKC").trim().replace(/ +/g, " ");
}

/** Reduces a name to its shapes, by Unicode's confusables data, ignoring spacing. */
function skeletonOf(name: string): string {
  const visible = name.replace(INVISIBLE, "").replaceAll(" ", "").normalize("NFD");
  return unhomoglyph(unhomoglyph(visible).toLowerCase()).normalize("NFD").toLowerCase();
}

/** Checks a name's length as a reader counts it. */
function hasValidLength(name: string): boolean {
  if (name.length > MAX_CODE_UNITS) return false;
  const { length } = charactersOf(name);
  return length >= MIN_LENGTH && length <= MAX_LENGTH;
}

/** Checks that a name is more than punctuation, and has only allowed characters. */
function hasValidCharacters(name: string): boolean {
  return /[\p{L}\p{Nd}]/u.test(name) && isAllowed(name);
}

/** Checks that text has only the characters that a name may have. */
function isAllowed(text: string): boolean {
  const bare = text.replace(NEEDED_JOINER, "");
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
