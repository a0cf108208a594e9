import type { Position } from "../game/move";

/** What is wrong with a link. `text` is the value as typed. */
export type Problem =
  | { kind: "not-a-number" | "not-whole" | "out-of-range"; text: string; heap: number }
  | { kind: "unreadable-moves" | "unreadable-hand" | "no-such-tile" | "tile-twice"; text: string }
  | { kind: "hand-size"; tiles: number }
  | { kind: "unknown-value"; name: string; text: string; allowed: readonly (string | number)[] }
  | { kind: "two-values" | "too-long"; name: string }
  | { kind: "too-many-heaps"; heaps: number }
  | { kind: "illegal-move"; number: number; at: Position }
  | { kind: "no-subtract-1" | "misere-heaps" | "no-start" | "no-first" }
  | { kind: "hand-missing" | "tiles-mixed" };

/** Carries a problem out of the parser, as its `cause`. */
export class BadLink extends Error {
  declare cause: Problem;
}

/** Stops the parse. */
export function fail(problem: Problem): never {
  throw new BadLink(problem.kind, { cause: problem });
}
