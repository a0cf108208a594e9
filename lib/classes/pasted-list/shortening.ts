import { keyOf } from "../../account/name";
import { fullName, isEastAsian, type Person } from "./person";
import { MAX_CODE_UNITS } from "./words";

// Prefixes to skip when taking a surname's initial, as in "de la Cruz", "d'Souza" and "الحسن".
const PARTICLES: RegExp = /^(?:\p{Ll}+[ '’-])+(?=\p{Lu})|^ال(?=\p{L}{2})/u;
// A short form with more letters of the surname would be too long for a valid name.
const MAX_LETTERS: number = 22;

const segmenter: Intl.Segmenter = new Intl.Segmenter();

/** Lists a name's short forms, from the shortest: "Sofía G", "Sofía Ga" and so on. */
function shortForms(person: Person): string[] {
  const { given, surname } = person;
  const name = fullName(person);
  if (!surname || name.length > MAX_CODE_UNITS || isEastAsian(name)) return [];
  const stem = surname.replace(PARTICLES, "");
  const graphemes = [...segmenter.segment(stem)].slice(0, MAX_LETTERS);
  const letters = graphemes.filter(({ segment }) => /\p{L}/u.test(segment));
  return letters.map(({ index, segment }) => `${given} ${stem.slice(0, index)}${segment}`);
}

/** Gives a function that finds the shortest form of a name that nobody else in a list or the class has. */
export function shortenerAmong(people: Person[], taken: string[]): (person: Person) => string {
  const counts = countForms(people);
  for (const name of taken) counts.delete(keyOf(name));
  return (person) => {
    const unique = shortForms(person).find((form) => counts.get(keyOf(form)) === 1);
    return unique ?? fullName(person);
  };
}

/** Counts the people who could go by each form. A repeated name counts once. */
function countForms(people: Person[]): Map<string, number> {
  const distinct = new Map(people.map((person) => [keyOf(fullName(person)), person]));
  const counts = new Map<string, number>();
  for (const [fullKey, person] of distinct) {
    const keys = new Set([fullKey, ...shortForms(person).map(keyOf)]);
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
