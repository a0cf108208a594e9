import type { Game } from "../game/game";
import { formatMoves } from "../game/move";
import { MARK, type Rules } from "../game/rules";
import { withParameter } from "../query";

/** Whom a practice game is against. */
export type OpponentKind = (typeof OPPONENT_KINDS)[number];

/**
 * A practice game. `drawn` lists the heaps whose size was random, which "Play again" draws anew.
 * `chosen` says that the player picks who starts, so "Play again" asks again.
 */
export type Practice = Game & { rival: OpponentKind; drawn: number[]; chosen: boolean };

/** What a link asks for. A heap of "random" is drawn when the link is opened. */
export type PracticeRequest = Partial<Omit<Practice, "start">> & { start?: (number | "random")[] };

/** The values of a link's `opponent`. */
export const OPPONENT_KINDS = ["random", "perfect", "friend"] as const;

/** How far the grid at /learn goes by default. */
export const DEFAULT_GRID_END: number = 32;

/** How far that grid may go. */
export const MAX_GRID_END: number = 100;

/** Writes a practice game as a link, leaving out whatever is the default. */
export function practiceLink(request: PracticeRequest, path: string = "/practice"): string {
  const { start = [], rival = "random", first, rules = MARK, moves = [] } = request;
  const query = new URLSearchParams(start.map((size) => ["start", String(size)]));
  if (rival !== "random") query.set("opponent", rival);
  if (first === "opponent") query.set("first", "computer");
  if (first === null) query.set("first", "choose");
  if (rules.subtract.length > 1) {
    for (const amount of rules.subtract) query.append("subtract", String(amount));
  }
  if (rules.divide !== MARK.divide) query.set("divide", String(rules.divide));
  if (rules.last !== MARK.last) query.set("last", rules.last);
  for (const heap of request.drawn ?? []) query.append("drawn", String(heap + 1));
  if (request.chosen && first) query.set("chosen", "yes");
  if (moves.length > 0) query.set("moves", formatMoves(moves));
  return `${path}?${query}`.replace(/\?$/, "");
}

/**
 * Links to a position against the perfect computer. The player chooses who starts, so that any
 * position can be won.
 */
export function retryLink(rules: Rules, start: PracticeRequest["start"]): string {
  return practiceLink({ rules, start, rival: "perfect", first: null });
}

/** Links to the grid on which a player works out the pattern of some rules, up to a number. */
export function learnLink(rules: Rules, upTo: number): string {
  const link = practiceLink({ rules }, "/learn");
  if (upTo <= DEFAULT_GRID_END) return link;
  return withParameter(link, "to", Math.min(upTo, MAX_GRID_END));
}
