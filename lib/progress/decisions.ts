import { replay, type Game } from "../game/game";
import type { Position } from "../game/move";
import { isTiles, type FixedRules, type Rules } from "../game/rules";
import { isLosing, winningChoices, winningMoves } from "../game/solver";
import { legalMoves, type State } from "../game/state";
import { range } from "../range";

/** A position under some fixed rules. */
export type Puzzle = { rules: FixedRules; position: Position };

/** A turn at which some choices win and some don't, and whether the player found one that does. */
export type Decision = { rules: Rules; position: Position; right: boolean };

/** A puzzle, and how often it was missed. */
export type MissedPuzzle = Puzzle & { times: number };

/** How many of the latest decisions the share of winning moves looks at. */
export const WINDOW: number = 50;

// A percentage of fewer decisions than this is too noisy to chart.
const FEWEST_CHARTED: number = 10;

/**
 * Lists the player's decisions in a game, in order. With `chose`, the choice of who starts counts
 * as the first decision.
 */
export function decisionsIn(game: Game, chose: boolean): Decision[] {
  const { rules, start, first } = game;
  const decisions: Decision[] = [];
  if (chose && first) {
    decisions.push({ rules, position: start, right: winningChoices(game).includes(first) });
  }
  for (const { side, from, before, after } of replay(game)) {
    if (side !== "player" || !hasRightAndWrongMoves(before)) continue;
    decisions.push({ rules, position: from, right: isLosing(after) });
  }
  return decisions;
}

/** Lists the puzzles among some wrong decisions. A deal of tiles never comes again, so it is none. */
export function missesIn(decisions: readonly Decision[]): Puzzle[] {
  return decisions.flatMap(({ rules, position, right }) =>
    right || isTiles(rules) ? [] : { rules, position },
  );
}

/** Gives the percentage right among the latest decisions, as it stood after each from the tenth on. */
export function sharesOverTime(decisions: readonly Decision[]): number[] {
  if (decisions.length === 0) return [];
  const first = Math.min(FEWEST_CHARTED, decisions.length);
  return range(first, decisions.length).map((end) => {
    const latest = decisions.slice(Math.max(0, end - WINDOW), end);
    const right = latest.filter((decision) => decision.right);
    return Math.round((100 * right.length) / latest.length);
  });
}

/** Lists the puzzles missed most often, given misses oldest first. Ties go to the most recent. */
export function mostMissed(misses: readonly Puzzle[], count: number): MissedPuzzle[] {
  const counted = new Map<string, MissedPuzzle>();
  for (const { rules, position } of misses.toReversed()) {
    const key = puzzleKey({ rules, position });
    const earlier = counted.get(key)?.times ?? 0;
    counted.set(key, { rules, position, times: earlier + 1 });
  }
  const ranked = [...counted.values()].sort((a, b) => b.times - a.times);
  return ranked.slice(0, count);
}

/** Writes a puzzle as text, such as `1,2/3/wins/48`: subtractions, divisor, last move and heaps. */
export function puzzleKey({ rules, position }: Puzzle): string {
  return [rules.subtract, rules.divide, rules.last, position].join("/");
}

/** Reads what {@link puzzleKey} writes. */
export function parsePuzzleKey(key: string): Puzzle {
  const [subtract = "", divide, last, position = ""] = key.split("/");
  const rules: FixedRules = {
    subtract: subtract.split(",").map(Number),
    divide: Number(divide),
    last: last === "loses" ? "loses" : "wins",
  };
  return { rules, position: position.split(",").map(Number) };
}

/** Says whether some of a position's moves win and some don't. */
function hasRightAndWrongMoves(state: State): boolean {
  const winning = winningMoves(state).length;
  return winning > 0 && winning < legalMoves(state).length;
}
