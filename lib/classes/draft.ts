import { keyOf } from "../account/name";
import { itemAt } from "../lists";
import { isRefusal, refuse, type Reply } from "../refusal";
import { areAlike, fingerprintOf, wordsOfKey } from "./likeness";
import { keysInClass } from "./names";
import type { Row } from "./pasted-list/cells";
import { guessAt, type Role } from "./pasted-list/columns";
import { fullName } from "./pasted-list/person";
import { readPeople, readRows } from "./pasted-list/read";
import { shortenerAmong } from "./pasted-list/shortening";
import { judgeNames, namesToAdd, type Alias, type Present, type Verdict } from "./register";

/** What a teacher has chosen for one row. `sameAs` is a pupil's name, or null for nobody in the class. */
export type RowChoices = { ticked?: boolean; typed?: string; sameAs?: string | null };

/** A pasted list, and the teacher's choices. Whatever they haven't chosen is guessed. */
export type Draft = {
  text: string;
  swapped: boolean;
  shortened: boolean;
  roles?: Role[];
  rows: Record<string, RowChoices | undefined>;
};

/** A row of the preview. Its key stays the same while other rows are edited. */
export type PreviewRow = {
  key: string;
  cells: Row;
  ticked: boolean;
  /** The name as the list gives it, and as it would be added. */
  listed: string;
  name: string;
  /** How many rows above it list the same name. */
  namesakes: number;
  /** The pupils whom this may be, and which of them it is taken for. Undefined is not yet answered. */
  likeNames: string[];
  sameAs?: string | null;
  verdict: Verdict;
};

/** What a draft would add to a class. `needsColumns` holds until the teacher has chosen them. */
export type Preview = {
  rows: PreviewRow[];
  roles: Role[];
  needsColumns: boolean;
  isOrderUnsure: boolean;
};

/** What is sent to the server: the new names, and what to remember for the next list. */
export type Additions = { names: string[]; aliases: Alias[] };

/**
 * Previews a draft for a class that already has the `present` members. Null if it is too large. It
 * runs in the browser so that only names are sent: a list's other columns may hold birthdays and
 * addresses. The server checks the names again with `judgeNames`.
 */
export function previewOf(draft: Draft, present: Present[]): Preview | null {
  const table = readRows(draft.text);
  if (!table) return null;
  const guess = guessAt(table);
  const chosenRoles = draft.roles?.length === guess.roles.length ? draft.roles : undefined;
  const roles = chosenRoles ?? guess.roles;
  const { people, isOrderUnsure } = readPeople(table, { ...guess, roles, swapped: draft.swapped });
  const presentNames = present.map(({ name }) => name);
  const write = draft.shortened ? shortenerAmong(people, presentNames) : fullName;
  const listedNames = people.map(fullName);
  const rows = keysOf(table).map((key, index) => {
    const person = itemAt(people, index);
    const listed = itemAt(listedNames, index);
    const namesakes = listedNames.slice(0, index).filter((each) => each === listed).length;
    const { ticked = itemAt(guess.arePupils, index) && listed !== "", typed } =
      draft.rows[key] ?? {};
    const name = typed ?? write(person);
    return { key, cells: itemAt(table, index), ticked, listed, namesakes, name };
  });
  const matched = withMatches(rows, draft, present);
  const verdicts = judgeNames(
    matched.map(({ ticked, name, sameAs }) => (ticked ? (sameAs ?? name) : "")),
    presentNames,
  );
  return {
    rows: matched.map((row, index) => ({ ...row, verdict: itemAt(verdicts, index) })),
    roles,
    needsColumns: !guess.isSettled && !chosenRoles,
    isOrderUnsure,
  };
}

/** Gives what a preview would send, or says what the teacher must see to first. */
export function additionsIn(preview: Preview | null): Reply<Additions> {
  if (!preview) return refuse("list-too-long");
  if (preview.needsColumns) return refuse("list-columns");
  const rows = preview.rows.filter(({ verdict }) => verdict.kind !== "blank");
  const asked = rows.find(isUnanswered);
  if (asked) return refuse("list-question", { subject: asked.name });
  const names = namesToAdd(rows.map(({ verdict }) => verdict));
  if (isRefusal(names)) return names;
  const aliases = rows.flatMap((row): Alias[] => {
    const { listed, name, sameAs } = row;
    const inClass = sameAs ?? name;
    return listed && keyOf(inClass) !== keyOf(listed) ? [[inClass, fingerprintOfRow(row)]] : [];
  });
  if (names.length === 0 && aliases.length === 0) return refuse("list-empty");
  return { names: names.map(({ name }) => name), aliases };
}

/** Says whether a row may be a pupil who is already in the class, and the teacher hasn't said. */
export function isUnanswered({ likeNames, sameAs }: PreviewRow): boolean {
  return likeNames.length > 0 && sameAs === undefined;
}

/** A row before it has been compared with the class. */
type NamedRow = Omit<PreviewRow, "likeNames" | "sameAs" | "verdict">;

/**
 * Compares rows with the class. The same name is the same pupil, and so at first is a name that was
 * typed over or renamed. A name that is only alike is left for the teacher to answer.
 */
function withMatches(
  rows: NamedRow[],
  draft: Draft,
  present: Present[],
): Omit<PreviewRow, "verdict">[] {
  /** Gives the name by which a row is compared: whole, unless it was typed over. */
  const compared = (row: NamedRow): string => draft.rows[row.key]?.typed ?? row.listed;
  const pupils = present.map((pupil) => ({
    ...pupil,
    keys: keysInClass(pupil.name),
    words: wordsOfKey(keyOf(pupil.name)),
  }));
  const listedKeys = new Set(
    rows
      .filter(({ ticked }) => ticked)
      .map(compared)
      .flatMap(keysInClass),
  );
  const unclaimed = pupils.filter(({ keys }) => !keys.some((key) => listedKeys.has(key)));
  return rows.map((row) => {
    if (!row.ticked || !compared(row).trim()) return { ...row, likeNames: [] };
    const ownKeys = keysInClass(compared(row));
    const isInClass = pupils.some(({ keys }) => keys.some((key) => ownKeys.includes(key)));
    const fingerprint = fingerprintOfRow(row);
    const remembered = unclaimed.find(({ aliases }) => aliases.includes(fingerprint));
    const isKnownNamesake = row.namesakes > 0 && remembered !== undefined;
    if (isInClass && !isKnownNamesake) return { ...row, name: compared(row), likeNames: [] };
    const words = wordsOfKey(keyOf(compared(row)));
    const alike = unclaimed.filter((pupil) => pupil === remembered || areAlike(words, pupil.words));
    const likeNames = alike.map(({ name }) => name);
    const answer = draft.rows[row.key]?.sameAs;
    const isAnswered = answer === null || likeNames.includes(answer ?? "");
    return { ...row, likeNames, sameAs: isAnswered ? answer : remembered?.name };
  });
}

/** Gives the fingerprint of a row's name. Two children of one name are told apart by their order. */
function fingerprintOfRow({ listed, namesakes }: NamedRow): string {
  return fingerprintOf(namesakes > 0 ? `${listed} #${namesakes}` : listed);
}

/** Makes a unique key for each row: a count of the identical rows above it, then its text. */
function keysOf(rows: Row[]): string[] {
  const seen = new Map<string, number>();
  return rows.map((row) => {
    const text = row.join(", ");
    const earlier = seen.get(text) ?? 0;
    seen.set(text, earlier + 1);
    return `${earlier} ${text}`;
  });
}
