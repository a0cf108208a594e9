import type { Problem } from "@/lib/practice/parse";
import { describePosition } from "./phrases";

const NUMBERS: Record<string, string> = { subtract: "A subtraction", divide: "The divisor" };

/** Says what is wrong with a link. */
export function describeProblem(problem: Problem): string {
  const typed = "text" in problem && `“${problem.text.replace(/(?<=^.{20}).+/s, "…")}”`;
  const heap = "heap" in problem && problem.heap > 0 ? `Heap ${problem.heap + 1}` : "The start";
  switch (problem.kind) {
    case "not-a-number":
      return `${heap} must be a number, and ${typed} isn't one.`;
    case "not-whole":
      return `${heap} must be a whole number, not ${typed}.`;
    case "out-of-range":
      return `${heap} must be from 1 to 9,999, not ${typed}.`;
    case "unreadable-moves":
      return `The link's moves, ${typed}, can't be read.`;
    case "unknown-value": {
      const { name, allowed } = problem;
      if (!NUMBERS[name]) return `“${name}” must be ${allowed.join(" or ")}, not ${typed}.`;
      return `${NUMBERS[name]} must be from ${allowed[0]} to ${allowed.at(-1)}, not ${typed}.`;
    }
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
