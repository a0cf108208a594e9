import unhomoglyph from "unhomoglyph";
import { isAcceptable, isReserved } from "../account/acceptable";
import { keyOf, parseName, type Name } from "../account/name";
import { isRefusal, refuse, type Refusal } from "../refusal";
import { holdsCard } from "./code";
import { MAX_CLASS_NAME } from "./limits";

// Longer text is refused before any processing. The factor allows for stray spaces and surrogate
// pairs.
const MAX_CODE_UNITS: number = 4 * MAX_CLASS_NAME;

/** Checks a class's name, which may be any visible text, and tidies its spaces. */
export function parseClassName(typed: string): string | Refusal {
  if (typed.length > MAX_CODE_UNITS) return refuse("class-name");
  const name = typed
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const isVisible = /[\p{L}\p{N}\p{S}]/u.test(name);
  if (!isVisible || [...name].length > MAX_CLASS_NAME) return refuse("class-name");
  // A name such as "Yr 7 Mth Wk 3 Rm 4" has no vowel, but nobody writes a card in ones and twos.
  const longWords = name.replace(/\b\w{1,2}\b/g, "a");
  return holdsCard(longWords) ? refuse("name-holds-card") : name;
}

/** Checks a task's title, by the rules for a class's name. A blank one is none. */
export function parseTitle(typed: string): string | null | Refusal {
  if (!typed.trim()) return null;
  const title = parseClassName(typed);
  return isRefusal(title) && title.refusal === "class-name" ? refuse("task-title") : title;
}

/** Checks a name that a pupil has typed for themself, by the rules for a player's. */
export function parsePupilName(typed: string): Name | Refusal {
  const name = parseName(typed);
  if (isRefusal(name)) return name;
  if (!isAcceptable(name.name) || isReserved(name)) return refuse("name-unacceptable");
  return name;
}

/**
 * Says whether two pupils' names differ only in letter case or encoding. Names that merely look
 * alike, such as Ian and Lan, count as different, since they may belong to two children.
 */
export function isSameInClass(one: string, other: string): boolean {
  return keyOf(one) === keyOf(other) || latinKeyOf(one) === latinKeyOf(other);
}

/** Says whether one name's key is how another's would be typed on a keyboard with no accents. */
export function isUnaccented(typedKey: string, key: string): boolean {
  const bare = key.normalize("NFD").replace(/(?<=\p{sc=Latin})\p{M}+/gu, "");
  return typedKey === bare.normalize("NFC");
}

/** Gives the keys by which {@link isSameInClass} compares names, for comparing many at once. */
export function keysInClass(name: string): string[] {
  return [`plain ${keyOf(name)}`, `latin ${latinKeyOf(name)}`];
}

/** Gives a name's key, once its Cyrillic and Greek look-alikes are written as Latin letters. */
function latinKeyOf(name: string): string {
  const letters = name.normalize("NFD");
  return keyOf(letters.replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, latinTwinOf));
}

/** Gives the Latin letter that a letter looks like, or else the letter itself. */
function latinTwinOf(letter: string): string {
  const twin = unhomoglyph(letter);
  // Unicode's table of confusables maps every upright stroke to a small L, even a capital I.
  if (twin === "l" && /\p{Lu}/u.test(letter)) return "I";
  return /^[a-z]$/i.test(twin) ? twin : letter;
}
