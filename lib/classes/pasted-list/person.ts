import { isNameSuffix, MAX_CODE_UNITS } from "./words";

/** A name in two parts. One that can't be divided is all in `given`. */
export type Person = { given: string; surname: string };

/**
 * How a line is read. `turned` is the other order, where that is possible. `isDivided` says that
 * the line itself divided the two parts, by a comma or by columns.
 */
export type Reading = { usual: Person; turned?: Person; isDivided?: boolean };

const EAST_ASIAN: RegExp = /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}\p{Mn} ]+$/u;
// A space, unless it follows a word that is only half of a name, as in عبد الله.
const WORD_BREAK: RegExp = /(?<!(?:^| )(?:عبد|أبو|ابو)) /;

/** Reads a name whose order is known. */
export function readKnown(given: string, surname: string): Reading {
  if (!given) return { usual: { given: surname, surname: "" } };
  return { usual: { given, surname } };
}

/**
 * Reads two parts of a name, guessing which is the surname. The other order is kept as `turned`.
 */
function readPair(first: string, second: string, isSurnameFirst: boolean): Reading {
  const givenFirst = { given: first, surname: second };
  const surnameFirst = { given: second, surname: first };
  if (isSurnameFirst || isEastAsian(first + second) || isMarkedAsSurname(first, second)) {
    return { usual: surnameFirst, turned: givenFirst, isDivided: true };
  }
  return { usual: givenFirst, turned: surnameFirst, isDivided: true };
}

/** Reads a whole name, such as "Chidi Okafor", "Okafor, Chidi", "OKAFOR Chidi" or "Reyes, Jr., Leo". */
export function readWhole(name: string): Reading {
  if (name.length > MAX_CODE_UNITS) return readKnown(name, "");
  const [beforeComma = "", ...afterComma] = name.split(/ ?,[ ,]*/);
  const suffix = afterComma.find(isNameSuffix);
  if (suffix) {
    const others = afterComma.filter((part) => !isNameSuffix(part));
    return readWhole([`${beforeComma} ${suffix}`, ...others].join(", "));
  }
  if (afterComma.length > 0) return readPair(beforeComma, afterComma.join(" "), true);
  const words = name.split(WORD_BREAK);
  if (words.length === 1 || isEastAsian(name) || /\p{N}/u.test(name)) return readKnown(name, "");
  return { ...readWords(words), isDivided: false };
}

/** Reads a whole name under a heading that puts the surname first. */
export function readSurnameFirst(name: string): Reading {
  const { usual, turned } = readWhole(name);
  if (turned && name.startsWith(usual.given) && !name.includes(",")) return { usual: turned };
  return { usual };
}

/** Writes a name in full. A Chinese, Japanese or Korean one starts with the family name. */
export function fullName({ given, surname }: Person): string {
  if (!surname) return given;
  return isEastAsian(given + surname) ? surname + given : `${given} ${surname}`;
}

/** Says whether text is all in Chinese, Japanese or Korean script. */
export function isEastAsian(text: string): boolean {
  return EAST_ASIAN.test(text);
}

/**
 * Splits a name's words in two: after a leading surname in capitals, or else after the first word.
 */
function readWords(words: string[]): Reading {
  const leadingCapitals = words.findIndex((word) => /\p{Ll}/u.test(word));
  const boundary = Math.max(leadingCapitals, 1);
  const first = words.slice(0, boundary).join(" ");
  const second = words.slice(boundary).join(" ");
  return readPair(first, second, false);
}

/** Says whether capitals mark one part as the surname. Two capitals are initials, as in "AJ". */
function isMarkedAsSurname(part: string, other: string): boolean {
  return /\p{Lu}{3}/u.test(part) && !/\p{Ll}/u.test(part) && /\p{Ll}/u.test(other);
}
