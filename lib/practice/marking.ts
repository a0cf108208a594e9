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

/** Explains a number's true mark from the numbers it leads to. */
export function explainMark(number: number): string {
  const [less, half] = successorsOf(number);
  const trap = [less, half].find((next) => markOf(next) === "losing");
  if (trap !== undefined) {
    return `From ${number} you can leave ${trap}, which is losing for your opponent. So ${number} is winning.`;
  }
  const options = less === half ? `only ${less}, which is` : `${less} or ${half}, and both are`;
  return `From ${number} you can leave ${options} winning for your opponent. So ${number} is losing.`;
}
