import { parseName, type Name } from "../account/name";
import { isRefusal, refuse, type Reply } from "../refusal";
import { MAX_LIST_LENGTH, MAX_LIST_LINES, MAX_PUPILS } from "./limits";
import { keysInClass } from "./names";

/** Why a name on a teacher's list can't be added. */
export type Problem =
  "name-length" | "name-characters" | "name-holds-card" | "name-repeated" | "class-full";

/** What would become of a name on a teacher's list. */
export type Verdict =
  | { kind: "new"; name: Name }
  | { kind: "blank" }
  | { kind: "present" }
  | { kind: "problem"; problem: Problem; typed: string };

/** A member of the class, with the fingerprints of the other names that a list may have for them. */
export type Present = { name: string; aliases: string[] };

/** A pupil's name, and the fingerprint of what a list called them. */
export type Alias = [name: string, fingerprint: string];

// A refusal quotes at most this much of a name.
const MAX_QUOTED: number = 60;

/** Says whether a list is too long to be read. */
export function isListTooLong(text: string): boolean {
  if (text.length > MAX_LIST_LENGTH) return true;
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  return lines.length > MAX_LIST_LINES;
}

/** Says what would become of each name, in a class that has the `present` ones. */
export function judgeNames(typed: string[], present: string[]): Verdict[] {
  const inClass = new Set(present.flatMap(keysInClass));
  const onList = new Set<string>();
  let room = MAX_PUPILS - present.length;

  /** Judges the next name. The filter for rude words isn't applied, since a teacher is trusted. */
  function judge(text: string): Verdict {
    if (!text.trim()) return { kind: "blank" };
    const name = parseName(text);
    if (isRefusal(name)) return problemWith(text, name.refusal as Problem);
    const keys = keysInClass(name.name);
    if (keys.some((key) => onList.has(key))) return problemWith(text, "name-repeated");
    for (const key of keys) onList.add(key);
    if (keys.some((key) => inClass.has(key))) return { kind: "present" };
    room--;
    return room < 0 ? problemWith(text, "class-full") : { kind: "new", name };
  }

  return typed.map(judge);
}

/** Gives the names to add. If any name has a problem, the whole list is refused, naming the first. */
export function namesToAdd(verdicts: Verdict[]): Reply<Name[]> {
  const first = verdicts.find((verdict) => verdict.kind === "problem");
  if (first) return refuse(first.problem, { subject: first.typed });
  return verdicts.flatMap((verdict) => (verdict.kind === "new" ? [verdict.name] : []));
}

/** Builds the verdict on a name that can't be added. */
function problemWith(typed: string, problem: Problem): Verdict {
  return { kind: "problem", problem, typed: typed.trim().slice(0, MAX_QUOTED).toWellFormed() };
}
