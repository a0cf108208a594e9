import { pick, type Random } from "../game/random";
import { range } from "../range";
import { ANSWERS, answerTo, MAX_ANSWERS, type Answer } from "./run";

/** The numbers that a run may hold, grouped by their answer and then by their depth. */
type Pools = Record<Answer, number[][]>;

const SMALLEST: number = 3;
const LARGEST: number = 9999;

// Each number is drawn from below a ceiling, which starts here and is multiplied at every step.
const FIRST_CEILING: number = 12;
const GROWTH: number = 1.12;
// No number is less than this share of its ceiling.
const FLOOR_SHARE: number = 1 / 4;

let cachedPools: Pools | undefined;

/** Deals a run's numbers. They grow, and none comes twice in a row. */
export function dealSprint(random: Random): number[] {
  const numbers: number[] = [];
  for (const index of range(0, MAX_ANSWERS - 1)) {
    const ceiling = Math.min(LARGEST, Math.round(FIRST_CEILING * GROWTH ** index));
    const floor = ceiling * FLOOR_SHARE;
    const previous = numbers.at(-1);
    const next = draw(
      (number) => number <= ceiling && number >= floor && number !== previous,
      random,
    );
    numbers.push(next);
  }
  return numbers;
}

/**
 * Draws an answer, then a depth, then a number that has both and fits. Most numbers have a small
 * depth, so if every number were equally likely, a player who knew only the simplest cases of the
 * pattern would score nearly as well as one who knew it all.
 */
function draw(fits: (number: number) => boolean, random: Random): number {
  cachedPools ??= buildPools();
  const answer = pick(ANSWERS, random);
  const usablePools = cachedPools[answer].filter((pool) => pool.some(fits));
  const pool = pick(usablePools, random);
  return pick(pool.filter(fits), random);
}

/**
 * Groups every number by answer and depth. The arrays are sparse: not every answer has every depth.
 */
function buildPools(): Pools {
  const pools: Pools = { 1: [], d: [], 0: [] };
  for (const number of range(SMALLEST, LARGEST)) {
    const byDepth = pools[answerTo(number)];
    const depth = depthOf(number);
    byDepth[depth] ??= [];
    byDepth[depth].push(number);
  }
  return pools;
}

/**
 * Measures how much work a number is to answer: how many times it can be halved exactly. An odd
 * number has the depth of the even number below it.
 */
export function depthOf(number: number): number {
  const even = number - (number % 2);
  const lowestSetBit = even & -even;
  return Math.log2(lowestSetBit);
}
