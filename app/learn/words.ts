import type { Rules } from "@/lib/game/rules";
import { successorsOf, trapFrom } from "@/lib/practice/marking";

/** Explains a number's true mark from the numbers it leads to. */
export function explainMark(rules: Rules, number: number): string {
  const [next, trap] = [successorsOf(rules, number), trapFrom(rules, number)];
  if (trap !== undefined) {
    return `From ${number} you can leave ${trap}, which is losing for your opponent. So ${number} is winning.`;
  }
  const list = next.join(", ").replace(/, (?=\d+$)/, " or ");
  const options =
    next.length === 1
      ? `only ${list}, which is`
      : `${list}, and ${next.length === 2 ? "both" : "all"} are`;
  return `From ${number} you can leave ${options} winning for your opponent. So ${number} is losing.`;
}
