import { englishDataset, RegExpMatcher, resolveLeetSpeakTransformer } from "obscenity";
import unhomoglyph from "unhomoglyph";
import { searchFormOf } from "./name";

// A name passes for the staff's if it is a role with nothing round it but words for the site,
// as in "The MARK Admin".
const ROLE: string = anyOf(
  "admin administrator moderator official staff support system markteam aformerplayer",
);
const SITE: string = anyOf("the mark online site game team");
const STAFF: RegExp = new RegExp(`^${SITE}*${ROLE}s?${SITE}*$`);

// The library's recommended settings drop accents and match inside words, which would refuse real
// names: Bích, Tanushree, Hancock. So accents are kept, and `isObscene` looks for whole words.
const obscenities: RegExpMatcher = new RegExpMatcher({
  ...englishDataset.build(),
  blacklistMatcherTransformers: [resolveLeetSpeakTransformer()],
});

// No real name contains these, so they are refused even inside a word.
const UNMISTAKABLE: RegExp = /fuck|bitch|nigger|faggot|whore/;

// What may surround an obscenity in one word, with `*` standing for the obscenity itself.
const COMPOUND: RegExp = /^(bull|dumb|jack|big|my)?\*(e?s|ers?|ed|ing|holes?|head|face|you)?\d*$/;

// These are on the library's list, but real people are called by them.
const ALSO_NAMES: string[] = ["abbos", "abo", "dick", "dyke"];

/** Says whether a name is fit for a public leaderboard. Only new names are checked. */
export function isAcceptable(name: string): boolean {
  const words = name.normalize("NFKC").split(/[^\p{L}\p{M}\p{Nd}]|(?<=\p{Ll})(?=\p{Lu})/u);
  const joined = words.join("");
  if (words.some(passesForStaff) || passesForStaff(joined)) return false;
  if (isGuestLike(joined)) return false;
  // Words are run together only if the name is spelt out letter by letter. Otherwise an innocent
  // name such as "Ana L." would read as a rude word.
  const isSpeltOut = words.every((word) => word.length <= 1);
  const wordsToCheck = isSpeltOut ? [joined] : words;
  return !wordsToCheck.map(inLatin).some(isObscene);
}

/** Writes a word in lower case. If it mixes scripts, look-alikes become the Latin letters. */
function inLatin(word: string): string {
  const plain = /[a-z]/i.test(word)
    ? word.replace(/[\p{sc=Cyrillic}\p{sc=Greek}]/gu, unhomoglyph)
    : word;
  return plain.toLowerCase();
}

/** Says whether a word, or words run together, could pass for the site's staff. */
function passesForStaff(text: string): boolean {
  const withoutNumber = text.replace(/\p{Nd}+$/u, "");
  return STAFF.test(shapeOf(withoutNumber));
}

/** Says whether a name could pass for a guest's. */
function isGuestLike(text: string): boolean {
  // The search form writes the digits 1 and 0 as the letters l and o.
  return /^guest[\dlo]*$/.test(searchFormOf(text));
}

/** Says whether a word in lower case is plainly obscene. */
function isObscene(word: string): boolean {
  if (ALSO_NAMES.includes(word)) return false;
  if (UNMISTAKABLE.test(word)) return true;
  return obscenities.getAllMatches(word).some(({ startIndex, endIndex }) => {
    const masked = `${word.slice(0, startIndex)}*${word.slice(endIndex + 1)}`;
    return COMPOUND.test(masked);
  });
}

/** Writes a pattern that matches the shape of any word in a list separated by spaces. */
function anyOf(words: string): string {
  return `(${words.split(" ").map(shapeOf).join("|")})`;
}

/** Reduces a word to a form that its look-alikes share, with i, l and 1 as one letter. */
function shapeOf(word: string): string {
  return searchFormOf(word).replaceAll("l", "i");
}
