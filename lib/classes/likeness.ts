import fnv1a from "@sindresorhus/fnv1a";
import unhomoglyph from "unhomoglyph";
import { keyOf } from "../account/name";

// Only the same name is the same pupil. These functions find names that may be, for a person to judge.

/** How many earlier names are remembered for one pupil. */
export const MAX_ALIASES: number = 10;

/**
 * Gives a 32-bit hash of a name, by which a later list is matched to its pupil. A teacher may have
 * typed over the name to keep it from the site, so the name itself is never sent.
 */
export function fingerprintOf(name: string): string {
  return fnv1a(keyOf(name), { size: 32 }).toString(36);
}

/** Adds some fingerprints to a pupil's, dropping the oldest beyond the limit. */
export function withAliases(known: string[], added: string[]): string[] {
  return [...new Set([...known, ...added])].slice(-MAX_ALIASES);
}

/** Splits a name's key into words, without apostrophes or the accents of Latin letters. */
export function wordsOfKey(key: string): string[] {
  // Unicode doesn't decompose letters such as ł and ø, but its table of look-alikes does.
  const decomposed = key.normalize("NFD").replace(/(?![a-z])\p{sc=Latin}/gu, unhomoglyph);
  const bare = decomposed.replace(/(?<=\p{sc=Latin})\p{M}+|['’]/gu, "");
  return bare.split(/[ .-]+/).filter(Boolean);
}

/**
 * Says whether two names, as words, may be one child's: they differ only in accents or order, or one
 * cuts the other short, as "Leo" and "Leo R" do "Leo Ramos".
 */
export function areAlike(one: string[], other: string[]): boolean {
  if (one.length === other.length && one.every((word) => other.includes(word))) return true;
  if (one[0] !== other[0]) return false;
  const [shorter, longer] = one.length <= other.length ? [one, other] : [other, one];
  return shorter.slice(1).every((word) => longer.slice(1).some((each) => isCutShort(word, each)));
}

/** Says whether two words are the same, or one begins the other. "1" doesn't begin "12". */
function isCutShort(one: string, other: string): boolean {
  if (/\p{N}/u.test(one + other)) return one === other;
  return one.startsWith(other) || other.startsWith(one);
}
