import { startOf, type Day } from "@/lib/calendar";
import type { Move, Position, Step } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";

/** The game in one line. */
export const TAGLINE: string = "Subtract 1 or halve. Whoever brings the number to 0 wins.";

/** Writes a position as a list of its heaps. */
export function describePosition(position: Position): string {
  return position.join(", ");
}

/** Names a step as its button does: "Subtract 1", "Divide by 2". */
export function describeStep(rules: Rules, step: Step): string {
  return step === "divide" ? `Divide by ${rules.divide}` : `Subtract ${step}`;
}

/** Names a move inside a sentence: "divide by 2", "subtract 1 from heap 3". */
export function describeMove(rules: Rules, position: Position, { heap, step }: Move): string {
  if (position.length === 1) return describeStep(rules, step).toLowerCase();
  return step === "divide"
    ? `divide heap ${heap + 1} by ${rules.divide}`
    : `subtract ${step} from heap ${heap + 1}`;
}

/** States the rules in one sentence. */
export function describeRules(rules: Rules, heaps: number): string {
  const amounts = rules.subtract.join(", ").replace(/, (?=\d$)/, " or ");
  const comma = rules.subtract.length > 1 ? "," : "";
  const steps = `${amounts}${comma} or divide by ${rules.divide}`;
  return heaps === 1
    ? `Subtract ${steps}, rounding down; whoever reaches 0 ${rules.last}.`
    : `Pick a heap and subtract ${steps}, rounding down; whoever empties the last heap ${rules.last}.`;
}

/** Writes a count with its noun: "1 win", "2 wins". */
export function counted(count: number, noun: string): string {
  const word = count === 1 ? noun : `${noun}s`;
  return `${count.toLocaleString("en")} ${word}`;
}

/** Writes a step as its symbol: "−1", "÷2". */
export function symbolOf(rules: Rules, step: Step): string {
  return step === "divide" ? `÷${rules.divide}` : `−${step}`;
}

/** Writes a day as people say it: "25 December 2026". */
export function describeDay(day: Day): string {
  return startOf(day).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}
