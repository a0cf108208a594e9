import { pick, type Random } from "../game/random";
import { range } from "../range";
import { ANSWERS, answerTo, MAX_ANSWERS, type Answer } from "./run";

const LARGEST: number = 9999;

let pools: Record<Answer, number[][]> | undefined;

/** Deals a run's numbers. They grow, and none comes twice in a row. */
export function dealSprint(random: Random): number[] {
  const numbers: number[] = [];
  for (const index of range(0, MAX_ANSWERS - 1)) {
    const top = Math.min(LARGEST, Math.round(12 * 1.12 ** index));
    const previous = numbers.at(-1);
    numbers.push(
      draw((number) => number <= top && number >= top / 4 && number !== previous, random),
    );
  }
  return numbers;
}

/**
 * Draws the answer, then a depth, then a number that fits. Drawn evenly, most numbers are shallow,
 * and half of the pattern would score nearly as well as all of it.
 */
function draw(fits: (number: number) => boolean, random: Random): number {
  const byDepth = (pools ??= sortNumbers())[pick(ANSWERS, random)];
  return pick(
    pick(
      byDepth.filter((pool) => pool.some(fits)),
      random,
    ).filter(fits),
    random,
  );
}

/** Sorts every number by its answer and then its depth. */
function sortNumbers(): Record<Answer, number[][]> {
  const sorted: Record<Answer, number[][]> = { 1: [], d: [], 0: [] };
  for (const number of range(3, LARGEST)) {
    (sorted[answerTo(number)][depthOf(number)] ??= []).push(number);
  }
  return sorted;
}

/** Gives the work in a number: how often it, or the one below if it is odd, can be halved evenly. */
export function depthOf(number: number): number {
  const even = number - (number % 2);
  return Math.log2(even & -even);
}
