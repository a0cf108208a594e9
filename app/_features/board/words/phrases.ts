import type { Translate, Words } from "@/app/_ui/words/words";
import { startOf, type Day } from "@/lib/calendar";
import {
  amountOf,
  isDivision,
  totalOf,
  type Move,
  type Position,
  type Step,
} from "@/lib/game/move";
import type { Variant } from "@/lib/game/presets";
import { isTiles, type Rules } from "@/lib/game/rules";
import { stepsHeld, type State } from "@/lib/game/state";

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
  const values = { amount: amountOf(rules, step), heap: heap + 1 };
  if (isDivision(step)) return { move: hasHeaps ? "divideHeap" : "divide", ...values };
  return { move: hasHeaps ? "subtractHeap" : "subtract", ...values };
}

/** States the rules in one sentence. */
export function describeRules(words: Words, rules: Rules, heaps: number): string {
  const { t } = words;
  if (isTiles(rules)) return t("board.rules.tiles.sentence");
  const values = {
    choice: rules.subtract.length > 1 ? "several" : "single",
    amounts: listAlternatives(words, rules.subtract),
    divisor: rules.divide,
  };
  return t(`board.rules.${heaps === 1 ? "oneHeap" : "heaps"}.${rules.last}`, values);
}

/** States a variant's rules in one sentence. */
export function describeVariant(words: Words, variant: Variant): string {
  if ("grade" in variant) return words.t("board.rules.tiles.sentence");
  return describeRules(words, variant.rules, variant.heaps);
}

/** Writes a step as its symbol, the way that the language's schools do: "−1", "÷2", ":2". */
export function symbolOf(t: Translate, rules: Rules, step: Step): string {
  const sign = isDivision(step) ? t("board.rules.divisionSign") : "−";
  return `${sign}${amountOf(rules, step)}`;
}

/** Says why the side to move has no move. */
export function describeNoMove(t: Translate, state: State): string {
  const size = totalOf(state.position);
  if (size === 0) return t("board.status.gameOver");
  const symbols = stepsHeld(state).map((step) => `\u2066${symbolOf(t, state.rules, step)}\u2069`);
  const tiles = symbols.join(t("board.rules.numberSeparator"));
  return t("board.status.stuck", { size, tiles, left: symbols.length });
}

/** Writes a day as people say it: "25 December 2026". */
export function describeDay({ format }: Words, day: Day): string {
  return format.dateTime(startOf(day), { dateStyle: "long" });
}
