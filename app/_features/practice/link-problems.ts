import { describePosition, listAlternatives } from "@/app/_features/board/words/phrases";
import type { Words } from "@/app/_ui/words/words";
import type { Problem } from "@/lib/practice/problem";

/** Says what is wrong with a link. */
export function describeProblem(words: Words, problem: Problem): string {
  const { t } = words;
  switch (problem.kind) {
    case "not-a-number":
    case "not-whole":
    case "out-of-range": {
      const which = problem.heap === 0 ? "start" : "later";
      return t(`practice.linkProblems.${problem.kind}`, {
        which,
        heap: problem.heap + 1,
        text: shorten(problem.text),
      });
    }
    case "unreadable-moves":
    case "unreadable-hand":
    case "no-such-tile":
    case "tile-twice":
      return t(`practice.linkProblems.${problem.kind}`, { text: shorten(problem.text) });
    case "hand-size":
      return t("practice.linkProblems.hand-size", { tiles: problem.tiles });
    case "unknown-value":
      return describeUnknownValue(words, problem);
    case "two-values":
    case "too-long":
      return t(`practice.linkProblems.${problem.kind}`, { parameter: problem.name });
    case "too-many-heaps":
      return t("practice.linkProblems.too-many-heaps", { heaps: problem.heaps });
    case "illegal-move":
      return t("practice.linkProblems.illegal-move", {
        number: problem.number,
        position: describePosition(t, problem.at),
      });
    case "no-first":
    case "no-subtract-1":
    case "misere-heaps":
    case "hand-missing":
    case "tiles-mixed":
    case "no-start":
      return t(`practice.linkProblems.${problem.kind}`);
  }
}

/** Says which values a parameter may have. */
function describeUnknownValue(
  words: Words,
  problem: Extract<Problem, { kind: "unknown-value" }>,
): string {
  const { t } = words;
  const { name, allowed } = problem;
  const text = shorten(problem.text);
  if (name === "subtract" || name === "divide") {
    return t(`practice.linkProblems.${name}`, {
      low: String(allowed[0]),
      high: String(allowed.at(-1)),
      text,
    });
  }
  return t("practice.linkProblems.unknown-value", {
    parameter: name,
    allowed: listAlternatives(words, allowed),
    text,
  });
}

/** Cuts what was typed short after 20 characters. */
function shorten(text: string): string {
  return text.replace(/(?<=^.{20}).+/s, "…");
}
