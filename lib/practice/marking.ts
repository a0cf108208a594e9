import { afterStep, stepsOf } from "../game/move";
import type { FixedRules } from "../game/rules";
import { isLosing } from "../game/solver";
import { stateAt } from "../game/state";

/** Whether a number is winning or losing for the player who must move from it. */
export type Mark = "winning" | "losing";

/** Lists the distinct numbers that are one move away from a number. */
export function successorsOf(rules: FixedRules, number: number): number[] {
  const successors = stepsOf(rules).flatMap((step) => afterStep(rules, number, step) ?? []);
  return [...new Set(successors)];
}

/** Says whether a number is winning or losing under perfect play. */
export function markOf(rules: FixedRules, number: number): Mark {
  return isLosing(stateAt(rules, [number])) ? "losing" : "winning";
}

/** Finds a losing number that this one leads to. Having one is what makes a number winning. */
export function trapFrom(rules: FixedRules, number: number): number | undefined {
  return successorsOf(rules, number).find((next) => markOf(rules, next) === "losing");
}
