import { itemAt } from "../lists";
import { afterStep, stepsOf } from "./move";
import type { FixedRules } from "./rules";

// The Grundy values found so far for each set of fixed rules. There are only 64 sets.
const tables: Map<number, number[]> = new Map();

/** Gives a heap's Grundy value: the least whole number that none of its successors has. */
export function grundyValue(rules: FixedRules, size: number): number {
  const values = tableFor(rules);
  for (let next = values.length; next <= size; next++) {
    const successors = stepsOf(rules).flatMap((step) => afterStep(rules, next, step) ?? []);
    const successorValues = successors.map((left) => itemAt(values, left));
    values.push(leastMissing(successorValues));
  }
  return itemAt(values, size);
}

/** Finds the table of values for some rules, or starts one with the value of an empty heap. */
function tableFor(rules: FixedRules): number[] {
  const key = tableKeyOf(rules);
  const known = tables.get(key);
  if (known) return known;
  // In misère play, whoever faces an empty heap has won, so its value must not be 0.
  const values = [rules.last === "wins" ? 0 : 1];
  tables.set(key, values);
  return values;
}

/**
 * Packs rules into a number: three bits for the divisor, a bit above them for each subtraction, and
 * the sign for the ending. Every look-up needs the key, so it avoids building a string.
 */
function tableKeyOf({ subtract, divide, last }: FixedRules): number {
  const subtractionBits = subtract.reduce((bits, amount) => bits | (1 << amount), 0);
  const key = (subtractionBits << 3) + divide;
  return last === "wins" ? key : -key;
}

/** Gives the least whole number that is not among the values. */
function leastMissing(values: readonly number[]): number {
  let candidate = 0;
  while (values.includes(candidate)) candidate++;
  return candidate;
}
