import type { Problem } from "@/lib/practice/parse";
import { describePosition } from "./phrases";

/** What a sentence calls each parameter whose values are a range of numbers. */
const NUMERIC_PARAMETERS: Record<string, string> = {
  subtract: "A subtraction",
  divide: "The divisor",
};

/** Says what is wrong with a link. */
export function describeProblem(problem: Problem): string {
  switch (problem.kind) {
    case "not-a-number":
      return `${nameHeap(problem.heap)} must be a number, and ${quote(problem.text)} isn't one.`;
    case "not-whole":
      return `${nameHeap(problem.heap)} must be a whole number, not ${quote(problem.text)}.`;
    case "out-of-range":
      return `${nameHeap(problem.heap)} must be from 1 to 9,999, not ${quote(problem.text)}.`;
    case "unreadable-moves":
      return `The link's moves, ${quote(problem.text)}, can't be read.`;
    case "unknown-value":
      return describeUnknownValue(problem);
    case "two-values":
      return `The link gives “${problem.name}” two different values.`;
    case "too-long":
      return `The link's “${problem.name}” is far too long.`;
    case "no-first":
      return "The link has moves, but doesn't say who went first.";
    case "too-many-heaps":
      return `A game can have at most 3 heaps, not ${problem.heaps}.`;
    case "illegal-move":
      return `Move ${problem.number} in the link can't be made at ${describePosition(problem.at)}.`;
    case "no-subtract-1":
      return "The subtractions must include 1: every game on this site allows it.";
    case "misere-heaps":
      return "Several heaps can be played only where the last move wins.";
    case "no-start":
      return "The link has moves, but no start to play them from.";
  }
}

/** Says which values a parameter may have. */
function describeUnknownValue(problem: Extract<Problem, { kind: "unknown-value" }>): string {
  const { name, allowed, text } = problem;
  const subject = NUMERIC_PARAMETERS[name];
  if (!subject) return `“${name}” must be ${allowed.join(" or ")}, not ${quote(text)}.`;
  return `${subject} must be from ${allowed[0]} to ${allowed.at(-1)}, not ${quote(text)}.`;
}

/** Names a heap, counted from 0, at the start of a sentence. */
function nameHeap(heap: number): string {
  return heap > 0 ? `Heap ${heap + 1}` : "The start";
}

/** Quotes what was typed, cut short after 20 characters. */
function quote(text: string): string {
  return `“${text.replace(/(?<=^.{20}).+/s, "…")}”`;
}
