import { MARK } from "../game/rules";
import { isLosing } from "../game/solver";

/** What a number is for whoever must move from it. */
export type Mark = "winning" | "losing";

/** Gives the numbers that subtracting and dividing lead to. */
export function successorsOf(number: number): [number, number] {
  return [number - 1, Math.floor(number / 2)];
}

/** Gives a number's true mark in classic MARK. */
export function markOf(number: number): Mark {
  return isLosing(MARK, [number]) ? "losing" : "winning";
}

/** Finds a losing number that this one leads to. Having one is what makes a number winning. */
export function trapFrom(number: number): number | undefined {
  return successorsOf(number).find((next) => markOf(next) === "losing");
}
