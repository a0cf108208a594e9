import type { FixedRules } from "../game/rules";
import { range } from "../range";
import { markOf, successorsOf, trapFrom, type Mark } from "./marking";

/**
 * One box of a worksheet: a number, the numbers one move away, whether it is winning or losing, and
 * a losing number to move to (`trap`).
 */
export type Box = { number: number; leadsTo: number[]; mark: Mark; trap?: number };

/** A worksheet's boxes, and the answers to its questions. */
export type Worksheet = { boxes: Box[]; losing: number[]; nextLosing: number[]; challenge: Box };

/** The last number that has a box. */
export const LAST_BOX: number = 30;

const PREDICTED: number = 3;
const CHALLENGE: number = 48;
// Under any rules, there are enough losing numbers below this.
const SEARCH_LIMIT: number = 200;

/** Solves the worksheet for some rules. */
export function solveWorksheet(rules: FixedRules): Worksheet {
  const losing = range(1, SEARCH_LIMIT).filter((number) => markOf(rules, number) === "losing");
  return {
    boxes: range(1, LAST_BOX).map((number) => boxFor(rules, number)),
    losing: losing.filter((number) => number <= LAST_BOX),
    nextLosing: losing.filter((number) => number > LAST_BOX).slice(0, PREDICTED),
    challenge: boxFor(rules, CHALLENGE),
  };
}

/** Solves one number. */
function boxFor(rules: FixedRules, number: number): Box {
  return {
    number,
    leadsTo: successorsOf(rules, number),
    mark: markOf(rules, number),
    trap: trapFrom(rules, number),
  };
}
