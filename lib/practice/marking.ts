import { applyMove, legalMoves } from "../game/move";
import type { Rules } from "../game/rules";
import { isLosing } from "../game/solver";

/** Whether a number is winning or losing for the player who must move from it. */
export type Mark = "winning" | "losing";

/** Lists the distinct numbers that are one move away from a number. */
export function successorsOf(rules: Rules, number: number): number[] {
  const position = [number];
  const successors = legalMoves(rules, position).flatMap((move) =>
    applyMove(rules, position, move),
  );
  return [...new Set(successors)];
}

/** Says whether a number is winning or losing under perfect play. */
export function markOf(rules: Rules, number: number): Mark {
  return isLosing(rules, [number]) ? "losing" : "winning";
}

/** Finds a losing number that this one leads to. Having one is what makes a number winning. */
export function trapFrom(rules: Rules, number: number): number | undefined {
  return successorsOf(rules, number).find((next) => markOf(rules, next) === "losing");
}
