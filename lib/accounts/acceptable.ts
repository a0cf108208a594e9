import { englishDataset, RegExpMatcher, resolveLeetSpeakTransformer } from "obscenity";
import unhomoglyph from "unhomoglyph";
import { searchFormOf } from "./name";

const ROLE: string = anyOf(
  "admin administrator moderator official staff support system markteam aformerplayer",
);
const SITE: string = anyOf("the mark online site game team");
const STAFF: RegExp = new RegExp(`^${SITE}*${ROLE}s?${SITE}*$`);

// The list's own settings fold accents and match inside words, which catches real people: Bích,
// Tanushree, Hancock. So a match must be a whole word, or one of a few that no name contains.
const obscenities: RegExpMatcher = new RegExpMatcher({
  ...englishDataset.build(),
  blacklistMatcherTransformers: [resolveLeetSpeakTransformer()],
});
const UNMISTAKABLE: RegExp = /fuck|bitch|nigger|faggot|whore/;
const COMPOUND: RegExp = /^(bull|dumb|jack|big|my)?\*(e?s|ers?|ed|ing|holes?|head|face|you)?\d*$/;
const ALSO_NAMES: string[] = ["abbos", "abo", "dick", "dyke"];

/** Says whether a name is fit for a public leaderboard. Only a new name is asked. */
export function isAcceptable(name: string): boolean {
  const words = name.normalize("NFKC").split(/[^\p{L}\p{M}\p{Nd}]|(?<=\p{Ll})(?=\p{Lu})/u);
  const joined = words.join("");
  // Only a name that is spelt out is read as one rude word: "Ana L." is not one.
  const spoken = words.every((word) => word.length <= 1) ? [joined] : words;
  return !(
    [...words, joined].some(passesForSite) ||
    isGuestLike(joined) ||
    spoken.map(inLatin).some(isObscene)
  );
}

/** Writes a word in lower case. If it mixes scripts, look-alikes become the Latin letters. */
function inLatin(word: string): string {
  const plain = /[a-z]/i.test(word)
    ? word.replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, unhomoglyph)
    : word;
  return plain.toLowerCase();
}

/** Says whether a word, or words run together, could pass for the site's staff. */
function passesForSite(text: string): boolean {
  return STAFF.test(shapeOf(text.replace(/\p{Nd}+$/u, "")));
}

/** Says whether a name could pass for a guest's. */
function isGuestLike(text: string): boolean {
  return /^guest[\dlo]*$/.test(searchFormOf(text)); // In a skeleton, 1 is l and 0 is o.
}

/** Says whether a word in lower case is plainly obscene. */
function isObscene(word: string): boolean {
  if (ALSO_NAMES.includes(word)) return false;
  return (
    UNMISTAKABLE.test(word) ||
    obscenities
      .getAllMatches(word)
      .some(({ startIndex, endIndex }) =>
        COMPOUND.test(`${word.slice(0, startIndex)}*${word.slice(endIndex + 1)}`),
      )
  );
}

/** Writes a pattern for the shape of any of some words. */
function anyOf(words: string): string {
  return `(${words.split(" ").map(shapeOf).join("|")})`;
}

/** Reduces a word to its skeleton, and takes i, l and 1 as one letter too. */
function shapeOf(word: string): string {
  return searchFormOf(word).replaceAll("l", "i");
}
