import { applyMove, isLegal, parseMoves, type Move, type Position } from "../game/move";
import { between, type Random } from "../game/random";
import { DIVISORS, MAX_HEAPS, MAX_START, SUBTRACTIONS, type Rules } from "../game/rules";
import { itemAt } from "../lists";
import type { Query } from "../query";
import { OPPONENT_KINDS, type Practice } from "./link";
import { parseNumber, ungroup } from "./numbers";

/** What is wrong with a link. `text` is the value as typed. */
export type Problem =
  | { kind: "not-a-number" | "not-whole" | "out-of-range"; text: string; heap: number }
  | { kind: "unreadable-moves"; text: string }
  | { kind: "unknown-value"; name: string; text: string; allowed: readonly (string | number)[] }
  | { kind: "two-values" | "too-long"; name: string }
  | { kind: "too-many-heaps"; heaps: number }
  | { kind: "illegal-move"; number: number; at: Position }
  | { kind: "no-subtract-1" | "misere-heaps" | "no-start" | "no-first" };

/** The result of parsing a link: a practice game, or the problem with the link. */
export type Parsed = { practice: Practice } | { problem: Problem };

/** A start as typed, and which of the form's fields it was in, counted from 0. */
type TypedHeap = { text: string; heap: number };

const MAX_VALUE_LENGTH: number = 100;
// No game's log is longer: each move takes at least 1 away, and is at most two characters long.
const MAX_MOVES_LENGTH: number = 2 * MAX_HEAPS * MAX_START;
// What a chat app leaves on a link that ends a sentence or stands in brackets.
const END_OF_SENTENCE: RegExp = /(?<=[\p{L}\p{N}])[.,;:!?)\]>"'”»。]+$/u;
// The side that starts, for each value of a link's `first`.
const FIRSTS = { you: "player", computer: "opponent", choose: null } as const;

/** Carries a problem out of the parser, as its `cause`. */
class BadLink extends Error {
  declare cause: Problem;
}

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
  const rules = parseRules(typed);
  const sizes = parseHeaps(typed, rules);
  const start = sizes.map((size) => size ?? drawHeap(sizes.length, random));
  const rival = oneOf(typed, "opponent", OPPONENT_KINDS);
  const first = FIRSTS[oneOf(typed, "first", ["you", "computer", "choose"])];
  const moves = parseLog(typed);
  if (moves.length > 0) {
    if (sizes.includes(null)) fail({ kind: "no-start" });
    checkMoves(rules, start, moves);
    if (!first) fail({ kind: "no-first" });
  }
  const drawn = drawnHeaps(typed, sizes);
  const chosen = !first || oneOf(typed, "chosen", ["no", "yes"]) === "yes";
  return { rules, start, first, moves, rival, drawn, chosen };
}

/** Refuses a parameter that is too long to be valid, before any work is done on it. */
function checkLengths(typed: Query): void {
  for (const name of ["start", "opponent", "first", "subtract", "divide", "last", "moves"]) {
    const limit = name === "moves" ? MAX_MOVES_LENGTH : MAX_VALUE_LENGTH;
    const { length } = rawValuesOf(typed, name).join("");
    if (length > limit) fail({ kind: "too-long", name });
  }
}

/** Reads the subtractions, the divisor and the ending. */
function parseRules(typed: Query): Rules {
  const amounts = valuesOf(typed, "subtract").map((text) =>
    numberAmong(text, SUBTRACTIONS, "subtract"),
  );
  if (amounts.length > 0 && !amounts.includes(1)) fail({ kind: "no-subtract-1" });
  const divisor = onlyValue(typed, "divide") ?? "2";
  return {
    subtract: SUBTRACTIONS.filter((amount) => amount === 1 || amounts.includes(amount)),
    divide: numberAmong(divisor, DIVISORS, "divide"),
    last: oneOf(typed, "last", ["wins", "loses"]),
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
function parseLog(typed: Query): Move[] {
  // Normalising a run of combining marks takes quadratic time, so characters are done one by one.
  const text = rawValuesOf(typed, "moves")
    .join("")
    .replace(/[^ -~]/g, (character) => character.normalize("NFKC"))
    .trim()
    .toLowerCase()
    .replace(END_OF_SENTENCE, "");
  const moves = parseMoves(text);
  if (!moves) fail({ kind: "unreadable-moves", text });
  return moves;
}

/** Checks that the moves can be played, one after another, from the start. */
function checkMoves(rules: Rules, start: Position, moves: readonly Move[]): void {
  let position = start;
  for (const [index, move] of moves.entries()) {
    if (!isLegal(rules, position, move)) {
      fail({ kind: "illegal-move", number: index + 1, at: position });
    }
    position = applyMove(rules, position, move);
  }
}

/** Reads a number that must be one of a few. */
function numberAmong(text: string, allowed: readonly number[], name: string): number {
  const number = parseNumber(text);
  if (!allowed.includes(number)) fail({ kind: "unknown-value", name, text, allowed });
  return number;
}

/** Reads a parameter that must be one of some words. The first is its default. */
function oneOf<const Word extends string>(
  typed: Query,
  name: string,
  words: readonly [Word, ...Word[]],
): Word {
  const text = onlyValue(typed, name) ?? words[0];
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

/** Stops the parse. */
function fail(problem: Problem): never {
  throw new BadLink(problem.kind, { cause: problem });
}
