import { replay, type Game } from "../game/game";
import { legalMoves, type Position } from "../game/move";
import type { Rules } from "../game/rules";
import { isLosing, winningMoves } from "../game/solver";
import { range } from "../range";

/** A position under some rules. */
export type Puzzle = { rules: Rules; position: Position };

/** A turn at which some choices win and some don't, and whether the player found one that does. */
export type Decision = Puzzle & { right: boolean };

/** How many of the latest decisions the share of winning moves looks at. */
export const WINDOW: number = 50;

/** Lists the player's decisions in a game, in order. Choosing who starts is one, if they `chose`. */
export function decisionsIn(game: Game, chose: boolean): Decision[] {
  const { rules, start, first } = game;
  const choice =
    chose && first
      ? [{ rules, position: start, right: isLosing(rules, start) === (first === "opponent") }]
      : [];
  const moves = replay(game).filter(({ side, from }) => side === "player" && isMixed(rules, from));
  return [
    ...choice,
    ...moves.map(({ from, to }) => ({ rules, position: from, right: isLosing(rules, to) })),
  ];
}

/** Gives the percentage right among the latest decisions, as it stood after each from the tenth on. */
export function sharesOverTime(decisions: readonly Decision[]): number[] {
  if (decisions.length === 0) return [];
  return range(Math.min(10, decisions.length), decisions.length).map((end) => {
    const latest = decisions.slice(Math.max(0, end - WINDOW), end);
    return Math.round((100 * latest.filter(({ right }) => right).length) / latest.length);
  });
}

/** Ranks some misses by how often each came, and then the latest first. */
export function mostMissed(
  misses: readonly Puzzle[],
  count: number,
): (Puzzle & { times: number })[] {
  const tally = new Map<string, Puzzle & { times: number }>();
  for (const { rules, position } of misses.toReversed()) {
    const key = [rules.subtract, rules.divide, rules.last, position].join("/");
    tally.set(key, { rules, position, times: (tally.get(key)?.times ?? 0) + 1 });
  }
  return [...tally.values()].sort((a, b) => b.times - a.times).slice(0, count);
}

/** Says whether some of a position's moves win and some don't. */
function isMixed(rules: Rules, position: Position): boolean {
  const { length } = winningMoves(rules, position);
  return length > 0 && length < legalMoves(rules, position).length;
}
