import { applyMove, isLegal, parseMoves, type Move, type Position } from "../game/move";
import { describePosition } from "../game/phrases";
import { between, type Random } from "../game/random";
import { DIVISORS, MAX_HEAPS, SUBTRACTIONS, type Rules } from "../game/rules";
import { RIVALS, type Practice } from "./link";

/** A link's parameters, or the form's fields, as typed. */
export type Typed = Record<string, string | string[] | undefined>;

/** A game, and whether its start was drawn at random; or else what is wrong, in a sentence. */
export type Parsed = { practice: Practice; drawn: boolean } | { problem: string };

const MAX_START: number = 9999;

/** Carries a problem's sentence out of the parser. */
class Problem extends Error {}

/** Reads a practice link. Each parameter is optional, and defaults to classic MARK. */
export function parsePractice(typed: Typed, random: Random): Parsed {
  try {
    const rules = parseRules(typed);
    const sizes = parseHeaps(typed, rules);
    const start = sizes.map((size) => size ?? drawHeap(sizes.length, random));
    const rival = oneOf(typed, "opponent", RIVALS);
    const first = oneOf(typed, "first", ["you", "computer"]) === "you" ? "player" : "opponent";
    const drawn = sizes.includes(null);
    const moves = parseLog(valuesOf(typed, "moves").join(""), rules, drawn ? null : start);
    return { practice: { rules, start, first, moves, rival }, drawn };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.message };
    throw error;
  }
}

/** Draws a start as classic play does, or a smaller one where there are several heaps. */
export function drawHeap(heaps: number, random: Random): number {
  return heaps === 1 ? between(1, 100, random) : between(3, 20, random);
}

/** Lists a parameter's values, tidied, without the blank ones. */
export function valuesOf(typed: Typed, name: string): string[] {
  return [typed[name] ?? []]
    .flat()
    .map((value) => value.normalize("NFKC").trim().toLowerCase())
    .filter(Boolean);
}

/** Reads the subtractions, the divisor and the ending. */
function parseRules(typed: Typed): Rules {
  const amounts = valuesOf(typed, "subtract").map((text) =>
    numberAmong(text, SUBTRACTIONS, "A subtraction"),
  );
  if (amounts.length > 0 && !amounts.includes(1)) {
    throw new Problem("The subtractions must include 1, so that every heap can reach 0.");
  }
  return {
    subtract: SUBTRACTIONS.filter((amount) => amount === 1 || amounts.includes(amount)),
    divide: numberAmong(onlyValue(typed, "divide") ?? "2", DIVISORS, "The divisor"),
    last: oneOf(typed, "last", ["wins", "loses"]),
  };
}

/** Reads each heap's size, or null for one to be drawn. */
function parseHeaps(typed: Typed, rules: Rules): (number | null)[] {
  const texts = valuesOf(typed, "start");
  // The form's first field means "random" when blank, whatever the other two hold.
  if (Array.isArray(typed.start) && !typed.start[0]?.trim() && texts.length > 0)
    texts.unshift("random");
  if (texts.length > MAX_HEAPS)
    throw new Problem(`A game can have at most ${MAX_HEAPS} heaps, not ${texts.length}.`);
  if (texts.length > 1 && rules.last === "loses")
    throw new Problem("Several heaps can be played only where the last move wins.");
  return texts.length === 0
    ? [null]
    : texts.map((text) => (text === "random" ? null : parseStart(text)));
}

/** Reads one start. */
function parseStart(text: string): number {
  const size = parseNumber(text);
  if (Number.isNaN(size))
    throw new Problem(`The start must be a number, and ${quote(text)} isn't one.`);
  if (/[.,]/.test(ungroup(text)))
    throw new Problem(`The start must be a whole number, not ${quote(text)}.`);
  if (size < 1 || size > MAX_START)
    throw new Problem(`The start must be from 1 to 9,999, not ${quote(text)}.`);
  return size;
}

/** Reads the moves so far, and checks that they can be played from the start. */
function parseLog(text: string, rules: Rules, start: Position | null): Move[] {
  const moves = parseMoves(text);
  if (!moves) throw new Problem(`The link's moves, ${quote(text)}, can't be read.`);
  if (moves.length === 0) return moves;
  if (!start) throw new Problem("The link has moves, but no start to play them from.");
  moves.reduce((position, move, index) => {
    if (isLegal(rules, position, move)) return applyMove(rules, position, move);
    throw new Problem(
      `Move ${index + 1} in the link can't be made at ${describePosition(position)}.`,
    );
  }, start);
  return moves;
}

/** Reads a number that must be one of a few. */
function numberAmong(text: string, allowed: readonly number[], what: string): number {
  if (allowed.includes(parseNumber(text))) return parseNumber(text);
  throw new Problem(`${what} must be from ${allowed[0]} to ${allowed.at(-1)}, not ${quote(text)}.`);
}

/** Reads a parameter that must be one of some words. The first is its default. */
function oneOf<const Word extends string>(
  typed: Typed,
  name: string,
  words: readonly Word[],
): Word {
  const text = onlyValue(typed, name) ?? words[0]!;
  const word = words.find((candidate) => candidate === text);
  if (!word) throw new Problem(`“${name}” must be ${words.join(" or ")}, not ${quote(text)}.`);
  return word;
}

/** Reads a parameter that can't have two different values. */
function onlyValue(typed: Typed, name: string): string | undefined {
  const [value, other] = new Set(valuesOf(typed, name));
  if (other) throw new Problem(`The link gives “${name}” two different values.`);
  return value;
}

/** Reads a decimal number as people write it, or gives NaN. */
function parseNumber(text: string): number {
  const plain = ungroup(text).replace("−", "-").replace(",", ".");
  return /^[+-]?\d*\.?\d+$/.test(plain) ? Number(plain) : NaN;
}

/** Turns Arabic, Persian and Hindi digits into ASCII, and drops a separator before three digits. */
function ungroup(text: string): string {
  const digits = text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return digits
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/(?<=^[1-9]\d{0,2})[, '’٬](?=\d{3}$)/, "");
}

/** Quotes what was typed, cut short if it is long. */
function quote(text: string): string {
  return `“${text.length > 20 ? `${text.slice(0, 20)}…` : text}”`;
}
