import type { Rules } from "@/lib/game/rules";
import { successorsOf, trapFrom } from "@/lib/practice/marking";

/** Explains a number's true mark from the numbers it leads to. */
export function explainMark(rules: Rules, number: number): string {
  const trap = trapFrom(rules, number);
  if (trap !== undefined) {
    return `From ${number} you can leave ${trap}, which is losing for your opponent. So ${number} is winning.`;
  }
  const next = successorsOf(rules, number);
  const list = next.join(", ").replace(/, (?=\d+$)/, " or ");
  if (next.length === 1) {
    return `From ${number} you can leave only ${list}, which is winning for your opponent. So ${number} is losing.`;
  }
  const all = next.length === 2 ? "both" : "all";
  return `From ${number} you can leave ${list}, and ${all} are winning for your opponent. So ${number} is losing.`;
}
