import { successorsOf, trapFrom } from "@/lib/practice/marking";

/** Explains a number's true mark from the numbers it leads to. */
export function explainMark(number: number): string {
  const [[less, half], trap] = [successorsOf(number), trapFrom(number)];
  if (trap !== undefined)
    return `From ${number} you can leave ${trap}, which is losing for your opponent. So ${number} is winning.`;
  const options = less === half ? `only ${less}, which is` : `${less} or ${half}, and both are`;
  return `From ${number} you can leave ${options} winning for your opponent. So ${number} is losing.`;
}
