import { parseMoves, type Move } from "../game/move";
import { between, type Random } from "../game/random";
import {
  DIVISORS,
  MARK,
  MAX_HEAPS,
  MAX_START,
  SUBTRACTIONS,
  type FixedRules,
  type Rules,
  type TileRules,
} from "../game/rules";
import { afterMove, isLegal, stateAt, type State } from "../game/state";
import { drawDeal } from "../game/tiles/deal";
import { GRADES, type Grade } from "../game/tiles/grades";
import { tileRules } from "../game/tiles/hand";
import { itemAt } from "../lists";
import type { Query } from "../query";
import { defaultsFor, OPPONENT_KINDS, type Practice } from "./link";
import { parseNumber, ungroup } from "./numbers";
import { BadLink, fail, type Problem } from "./problem";
import { parseTypedHand } from "./typed-hand";

/** The result of parsing a link: a practice game, or the problem with the link. */
export type Parsed = { practice: Practice } | { problem: Problem };

/** A start as typed, and which of the form's fields it was in, counted from 0. */
type TypedHeap = { text: string; heap: number };

/** A game's rules and start. `isRandom` says that the start was drawn just now. */
type Opening = Pick<Practice, "rules" | "start" | "drawn"> & { isRandom: boolean };

const PARAMETERS: string[] =
  "start opponent first subtract divide last yours theirs grade moves".split(" ");
const MAX_VALUE_LENGTH: number = 100;
// No game's log is longer: each move takes at least 1 away, and is at most two characters long.
const MAX_MOVES_LENGTH: number = 2 * MAX_HEAPS * MAX_START;
// What a chat app leaves on a link that ends a sentence or stands in brackets.
const END_OF_SENTENCE: RegExp = /(?<=[\p{L}\p{N}])[.,;:!?)\]>"'”»。]+$/u;
// The side that starts, for each value of a link's `first`.
const FIRSTS = { you: "player", computer: "opponent", choose: null } as const;
const FIRST_WORDS = ["you", "computer", "choose"] as const;

/** Reads a practice link. Each parameter is optional, and defaults to classic MARK. */
export function parsePractice(typed: Query, random: Random): Parsed {
  try {
    return { practice: readPractice(typed, random) };
  } catch (error) {
    if (error instanceof BadLink) return { problem: error.cause };
    throw error;
  }
}

/** Draws a start as classic play does, or a smaller one where there are several heaps. */
export function drawHeap(heaps: number, random: Random): number {
  return heaps === 1 ? between(1, 100, random) : between(3, 20, random);
}

/** Lists a parameter's values, tidied, without the blank ones. */
export function valuesOf(typed: Query, name: string): string[] {
  return rawValuesOf(typed, name).map(tidy).filter(Boolean);
}

/** Normalises a value: cuts it to length, trims it, lowers its case and drops end punctuation. */
function tidy(value: string): string {
  const plain = value.slice(0, MAX_VALUE_LENGTH).normalize("NFKC").trim().toLowerCase();
  return plain.replace(END_OF_SENTENCE, "");
}

/** Lists a parameter's values as they were sent, whether there are none, one or several. */
function rawValuesOf(typed: Query, name: string): string[] {
  const values = typed[name] ?? [];
  return Array.isArray(values) ? values : [values];
}

/** Reads every parameter, and throws a {@link BadLink} at the first problem. */
function readPractice(typed: Query, random: Random): Practice {
  checkLengths(typed);
  const grade = parseGrade(typed);
  const { rules, start, drawn, isRandom } = readOpening(typed, grade, random);
  const usual = defaultsFor(grade);
  const rival = oneOf(typed, "opponent", OPPONENT_KINDS, usual.rival);
  const first = FIRSTS[oneOf(typed, "first", FIRST_WORDS, usual.first ? "you" : "choose")];
  const moves = parseLog(typed, rules);
  if (moves.length > 0) {
    if (isRandom) fail({ kind: "no-start" });
    if (!first) fail({ kind: "no-first" });
    checkMoves(stateAt(rules, start, first), moves);
  }
  const chosen = !first || oneOf(typed, "chosen", ["no", "yes"], "no") === "yes";
  return { rules, start, first, moves, rival, drawn, chosen, ...(grade && { grade }) };
}

/** Reads the rules and the start, and draws whatever the link leaves to chance. */
function readOpening(typed: Query, grade: Grade | undefined, random: Random): Opening {
  const fixed = parseFixedRules(typed);
  const hands = parseTiles(typed);
  const sizes = parseHeaps(typed, fixed);
  const hasClassicSteps = fixed.subtract.length === 1 && fixed.divide === MARK.divide;
  const isClassic = hasClassicSteps && fixed.last === MARK.last && sizes.length === 1;
  if ((hands || grade) && !isClassic) fail({ kind: "tiles-mixed" });
  const isRandom = sizes.includes(null);
  if (grade && !hands) {
    if (!isRandom) fail({ kind: "hand-missing" });
    return { ...drawDeal(grade, random), drawn: [], isRandom };
  }
  const start = sizes.map((size) => size ?? drawHeap(sizes.length, random));
  return { rules: hands ?? fixed, start, drawn: drawnHeaps(typed, sizes), isRandom };
}

/** Reads the grade, if there is one. */
function parseGrade(typed: Query): Grade | undefined {
  const text = onlyValue(typed, "grade");
  return text === undefined ? undefined : numberAmong(text, GRADES, "grade");
}

/** Reads both hands, if there is either. */
function parseTiles(typed: Query): TileRules | undefined {
  const yours = onlyValue(typed, "yours");
  const theirs = onlyValue(typed, "theirs");
  if (!yours && !theirs) return undefined;
  if (!yours || !theirs) fail({ kind: "hand-missing" });
  return tileRules(parseTypedHand(yours), parseTypedHand(theirs));
}

/** Refuses a parameter that is too long to be valid, before any work is done on it. */
function checkLengths(typed: Query): void {
  for (const name of PARAMETERS) {
    const limit = name === "moves" ? MAX_MOVES_LENGTH : MAX_VALUE_LENGTH;
    const { length } = rawValuesOf(typed, name).join("");
    if (length > limit) fail({ kind: "too-long", name });
  }
}

/** Reads the subtractions, the divisor and the ending. */
function parseFixedRules(typed: Query): FixedRules {
  const amounts = valuesOf(typed, "subtract").map((text) =>
    numberAmong(text, SUBTRACTIONS, "subtract"),
  );
  if (amounts.length > 0 && !amounts.includes(1)) fail({ kind: "no-subtract-1" });
  const divisor = onlyValue(typed, "divide") ?? "2";
  return {
    subtract: SUBTRACTIONS.filter((amount) => amount === 1 || amounts.includes(amount)),
    divide: numberAmong(divisor, DIVISORS, "divide"),
    last: oneOf(typed, "last", ["wins", "loses"], "wins"),
  };
}

/** Reads each heap's size, or null for one to be drawn. */
function parseHeaps(typed: Query, rules: Rules): (number | null)[] {
  const heaps = typedHeaps(typed);
  if (heaps.length > MAX_HEAPS) fail({ kind: "too-many-heaps", heaps: heaps.length });
  if (heaps.length > 1 && rules.last === "loses") fail({ kind: "misere-heaps" });
  const sizes = heaps.map(({ text, heap }) => (text === "random" ? null : parseStart(text, heap)));
  // A heap may be empty, as in a game taken up halfway, but not every one.
  if (sizes.every((size) => size === 0)) fail({ kind: "out-of-range", ...itemAt(heaps, 0) });
  return sizes;
}

/**
 * Lists the heaps that were asked for. A blank first field means "random", and other blank fields
 * are skipped.
 */
function typedHeaps(typed: Query): TypedHeap[] {
  const [first, ...others] = rawValuesOf(typed, "start").map(tidy);
  const texts = [first || "random", ...others];
  return texts.map((text, heap) => ({ text, heap })).filter(({ text }) => text !== "");
}

/** Reads one heap's start. */
function parseStart(text: string, heap: number): number {
  const size = parseNumber(text);
  if (Number.isNaN(size)) fail({ kind: "not-a-number", text, heap });
  if (/[.,]/.test(ungroup(text))) fail({ kind: "not-whole", text, heap });
  if (size < 0 || size > MAX_START) fail({ kind: "out-of-range", text, heap });
  return size;
}

/** Lists the heaps whose size is random: those drawn just now, and those the link says were. */
function drawnHeaps(typed: Query, sizes: readonly (number | null)[]): number[] {
  const drawnEarlier = valuesOf(typed, "drawn").map(Number); // A link counts heaps from 1.
  return [...sizes.keys()].filter(
    (heap) => sizes[heap] === null || drawnEarlier.includes(heap + 1),
  );
}

/** Reads the moves so far. */
function parseLog(typed: Query, rules: Rules): Move[] {
  // Normalising a run of combining marks takes quadratic time, so characters are done one by one.
  const text = rawValuesOf(typed, "moves")
    .join("")
    .replace(/[^ -~]/g, (character) => character.normalize("NFKC"))
    .trim()
    .toLowerCase()
    .replace(END_OF_SENTENCE, "");
  const moves = parseMoves(text, rules);
  if (!moves) fail({ kind: "unreadable-moves", text });
  return moves;
}

/** Checks that the moves can be played, one after another, from the start. */
function checkMoves(atStart: State, moves: readonly Move[]): void {
  let state = atStart;
  for (const [index, move] of moves.entries()) {
    if (!isLegal(state, move)) {
      fail({ kind: "illegal-move", number: index + 1, at: state.position });
    }
    state = afterMove(state, move);
  }
}

/** Reads a number that must be one of a few. */
function numberAmong<Allowed extends number>(
  text: string,
  allowed: readonly Allowed[],
  name: string,
): Allowed {
  const number = allowed.find((each) => each === parseNumber(text));
  if (number === undefined) fail({ kind: "unknown-value", name, text, allowed });
  return number;
}

/** Reads a parameter that must be one of some words. */
function oneOf<const Word extends string>(
  typed: Query,
  name: string,
  words: readonly Word[],
  usual: Word,
): Word {
  const text = onlyValue(typed, name) ?? usual;
  const word = words.find((candidate) => candidate === text);
  if (!word) fail({ kind: "unknown-value", name, text, allowed: words });
  return word;
}

/** Reads a parameter that can't have two different values. */
function onlyValue(typed: Query, name: string): string | undefined {
  const [value, other] = new Set(valuesOf(typed, name));
  if (other) fail({ kind: "two-values", name });
  return value;
}
