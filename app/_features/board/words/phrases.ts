import type { Translate, Words } from "@/app/_ui/words/words";
import { startOf, type Day } from "@/lib/calendar";
import type { Move, Position, Step } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";

/** A move, as the arguments of a message that has a whole sentence for each kind of move. */
export type MoveArguments = {
  move: "divide" | "subtract" | "divideHeap" | "subtractHeap";
  amount: number;
  heap: number;
};

/** Writes a position, or any other numbers, as a plain list. */
export function describePosition(t: Translate, numbers: readonly number[]): string {
  return numbers.join(t("board.rules.numberSeparator"));
}

/** Writes some numbers as alternatives: "1, 2 or 3". */
export function listAlternatives({ format }: Words, items: readonly (number | string)[]): string {
  return format.list(items.map(String), { type: "disjunction" });
}

/** Gives the message arguments that describe a move. */
export function argumentsOf(rules: Rules, position: Position, { heap, step }: Move): MoveArguments {
  const hasHeaps = position.length > 1;
  if (step === "divide") {
    return { move: hasHeaps ? "divideHeap" : "divide", amount: rules.divide, heap: heap + 1 };
  }
  return { move: hasHeaps ? "subtractHeap" : "subtract", amount: step, heap: heap + 1 };
}

/** States the rules in one sentence. */
export function describeRules(words: Words, rules: Rules, heaps: number): string {
  const { t } = words;
  const values = {
    choice: rules.subtract.length > 1 ? "several" : "single",
    amounts: listAlternatives(words, rules.subtract),
    divisor: rules.divide,
  };
  return t(`board.rules.${heaps === 1 ? "oneHeap" : "heaps"}.${rules.last}`, values);
}

/** Writes a step as its symbol, the way that the language's schools do: "−1", "÷2", ":2". */
export function symbolOf(t: Translate, rules: Rules, step: Step): string {
  return step === "divide" ? `${t("board.rules.divisionSign")}${rules.divide}` : `−${step}`;
}

/** Writes a day as people say it: "25 December 2026". */
export function describeDay({ format }: Words, day: Day): string {
  return format.dateTime(startOf(day), { dateStyle: "long" });
}
