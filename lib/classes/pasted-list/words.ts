/** No name or heading is longer. Longer text is left alone, because normalising it can be slow. */
export const MAX_CODE_UNITS: number = 200;

const BULLET: RegExp = /^[-–—*+>•·●○◦▪■□☐✓➢\uf0b7\uf0a7]+ ?/;
// "1. ", "2)", "(3) ", "#4 ", "5 - " and "6 ". Digits with nothing after them may be a name.
const NUMBERING: RegExp = /^[(（#]?\p{Nd}+(?: ?[.．)）:–-]+(?!\p{Nd}) ?| (?=\p{L}))/u;
const LETTERING: RegExp = /^(?:\(?\p{L}\)|[a-z]\.) /u;
const ADDRESS_OR_DATE: RegExp = /.@.|:\/\/|^\(?\p{Nd}+[./-]\p{Nd}+[./-]\p{Nd}+\)?$/u;

// A nickname or a note, as in "Katherine (Kate) Wu".
const ASIDE: RegExp = /[(（[][^()（）[\]]*[)）\]]|(?<= )["“][^"“”]*["”]/g;
const SUFFIX: RegExp = /^(?:[JS]n?r\.?|II|III|IV)$/i;

/** Gives what may be a name in a cell: its text with no bullet, numbering, aside, address or date. */
export function nameIn(cell: string): string {
  const unmarked = cell.replace(BULLET, "").replace(NUMBERING, "").replace(LETTERING, "");
  const words = unmarked
    .replace(ASIDE, " ")
    .split(" ")
    .filter((word) => word && !ADDRESS_OR_DATE.test(word));
  const name = words.join(" ").replaceAll(" ,", ",");
  return /[\p{L}\p{N}]/u.test(name) ? name : "";
}

/** Says whether text looks like a name, and not like a number, an id or a label such as "5B". */
export function isPlainName(text: string): boolean {
  return /\p{L}/u.test(text) && !/\p{N}/u.test(text);
}

/** Says whether text is a word and a number, such as "Pupil 12". */
export function isNumberedName(text: string): boolean {
  return /^\p{L}{2,} ?\p{Nd}+$/u.test(text);
}

/** Says whether text is a word such as "Jr.", which ends a name wherever it is written. */
export function isNameSuffix(text: string): boolean {
  return SUFFIX.test(text);
}

/** Says whether text has more than one word. */
export function hasSeveralWords(text: string): boolean {
  return text.includes(" ");
}

/** Reduces text to lower-case words with no accents or punctuation, for looking up in a table. */
export function plainWords(text: string): string {
  if (text.length > MAX_CODE_UNITS) return "?";
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/['’ʼ]s\b|\(\p{L}{1,2}\)|[\p{M}'’ʼ`]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Makes a table to look words up in, from lists that are separated by commas. */
export function vocabulary(...lists: string[]): Set<string> {
  const entries = lists.flatMap((list) => list.split(","));
  return new Set(entries.map(plainWords));
}
