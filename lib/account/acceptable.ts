import {
  englishDataset,
  RegExpMatcher,
  resolveLeetSpeakTransformer,
  type MatchPayload,
} from "obscenity";
import unhomoglyph from "unhomoglyph";
import { COMPUTER_LABELS, FORMER_LABELS, GUEST_LABELS } from "./labels";
import { caselessSkeletonOf, searchFormOf, type Name } from "./name";

// A name impersonates staff if it is a role, alone or with words for the site, as in "The MARK
// Admin". The label for a deleted player is refused in the same way, so it is listed as a role.
const ROLE: string = anyOf(
  "admin administrator moderator official staff support system markteam aformerplayer",
);
const SITE: string = anyOf("the mark online site game team");
const STAFF: RegExp = new RegExp(`^${SITE}*${ROLE}s?${SITE}*$`);

const COMPUTER_FORMS: string[] = COMPUTER_LABELS.map(caselessSkeletonOf).map(withoutPunctuation);
const GUEST_FORMS: string[] = GUEST_LABELS.map(searchFormOf);
const FORMER_FORMS: string[] = FORMER_LABELS.map((label) =>
  searchFormOf(label.replace(/[ -]/g, "")),
);

// The library's recommended settings drop accents and match inside words, which would refuse real
// names: Bích, Tanushree, Hancock. So accents are kept, and most entries count only as whole words.
const obscenities: RegExpMatcher = new RegExpMatcher({
  ...englishDataset.build(),
  blacklistMatcherTransformers: [resolveLeetSpeakTransformer()],
});

// No real name contains these, so they are refused even inside a word.
const UNMISTAKABLE: RegExp =
  /fuck|bitch|nigger|faggot|whore|mast[eu]rbat|penetrat|pornograph|cocksuck|orgasm|vagina/;

// Nor does any contain these entries of the library's list. Many of its patterns for them are only
// stems, such as "ejacul", so they too count wherever they match.
const UNMISTAKABLE_ENTRIES: string[] = [
  "bestiality",
  "blowjob",
  "buttplug",
  "deepthroat",
  "doggystyle",
  "ejaculate",
  "fellatio",
  "finger bang",
  "fisting",
  "gangbang",
  "handjob",
  "jerk off",
  "lubejob",
  "masturbate",
  "pussy",
];

// Ordinary forms of the list's words that its patterns miss, or that have an ending of their own.
const IRREGULAR: RegExp =
  /^(trann(y|ies)|pussies|raping|pornos?|incestuous|retardation|niggaz|sexi(er|est))\d*$/;

// What may surround an obscenity in one word, with `*` standing for the obscenity itself.
const PREFIX: string = "bull|dumb|jack|big|my|dip|horse";
const ENDING: string = "e?s|e?d|ers?|ing|y|ie(s|r|st)";
const SECOND_WORD: string = "(hole|head|face|bag|hat|wipe|shot|star|hub)s?|you";
const COMPOUND: RegExp = new RegExp(`^(${PREFIX})?\\*(${ENDING}|${SECOND_WORD})?\\d*$`);

// These are on the library's list, or are forms of its words, but real people are called by them.
const ALSO_NAMES: string[] = ["abbos", "abo", "cumming", "dick", "dicky", "dyke"];

/** Says whether a name is fit for a public leaderboard. Only new names are checked. */
export function isAcceptable(name: string): boolean {
  const words = name.normalize("NFKC").split(/[^\p{L}\p{M}\p{Nd}]|(?<=\p{Ll})(?=\p{Lu})/u);
  const joined = words.join("");
  if (words.some(passesForStaff) || passesForStaff(joined)) return false;
  if (isGuestLike(joined) || isFormerLike(joined)) return false;
  // Words are run together only if the name is spelt out letter by letter. Otherwise an innocent
  // name such as "Ana L." would read as a rude word.
  const isSpeltOut = words.every((word) => word.length <= 1);
  const wordsToCheck = isSpeltOut ? [joined] : words;
  const latinWords = wordsToCheck.map(inLatin);
  return !latinWords.some(isObscene) && !hasObscenePhrase(latinWords);
}

/** Says whether a name could pass for the computer's. */
export function isReserved({ skeleton, caselessSkeleton }: Name): boolean {
  return [skeleton, caselessSkeleton].some((form) =>
    COMPUTER_FORMS.includes(withoutPunctuation(form)),
  );
}

/** Removes from a skeleton the punctuation that a reader would overlook. */
function withoutPunctuation(skeleton: string): string {
  return skeleton.replace(/[._'-]/g, "");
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
  const form = searchFormOf(text);
  return GUEST_FORMS.some(
    // The search form writes the digits 1 and 0 as the letters l and o.
    (label) => form.startsWith(label) && /^[\dlo]*$/.test(form.slice(label.length)),
  );
}

/** Says whether a name could pass for a deleted player's. */
function isFormerLike(text: string): boolean {
  const form = searchFormOf(text.replace(/\p{Nd}+$/u, ""));
  return FORMER_FORMS.includes(form);
}

/** Says whether a word in lower case is plainly obscene. */
function isObscene(word: string): boolean {
  if (ALSO_NAMES.includes(word)) return false;
  if (UNMISTAKABLE.test(word) || IRREGULAR.test(word)) return true;
  const matches = obscenities.getAllMatches(word);
  return matches.some((match) => isUnmistakable(match) || COMPOUND.test(masked(word, match)));
}

/** Says whether two neighbouring words in lower case make one obscenity, as "blow job" does. */
function hasObscenePhrase(words: string[]): boolean {
  const pairs = words.slice(1).map((word, index) => `${words[index]}${word}`);
  const matches = pairs.flatMap((pair) => obscenities.getAllMatches(pair));
  return matches.some((match) => match.startIndex === 0 && isUnmistakable(match));
}

/** Says whether a match is of an entry that no real name contains. */
function isUnmistakable(match: MatchPayload): boolean {
  const { phraseMetadata } = englishDataset.getPayloadWithPhraseMetadata(match);
  return UNMISTAKABLE_ENTRIES.includes(phraseMetadata?.originalWord ?? "");
}

/** Replaces the match in a word with `*`, including a last letter that a suffix doubles. */
function masked(word: string, { startIndex, endIndex }: MatchPayload): string {
  const isDoubled = word[endIndex + 1] === word[endIndex];
  const rest = word.slice(isDoubled ? endIndex + 2 : endIndex + 1);
  return `${word.slice(0, startIndex)}*${rest}`;
}

/** Writes a pattern that matches the shape of any word in a list separated by spaces. */
function anyOf(words: string): string {
  return `(${words.split(" ").map(shapeOf).join("|")})`;
}

/** Reduces a word to a form that its look-alikes share, with i, l and 1 as one letter. */
function shapeOf(word: string): string {
  return searchFormOf(word).replaceAll("l", "i");
}
