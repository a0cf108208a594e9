import { fromOtherSide, type Game } from "../game/game";
import { formatMoves } from "../game/move";
import { isTiles, MARK, type FixedRules, type Rules } from "../game/rules";
import type { Side } from "../game/side";
import type { State } from "../game/state";
import type { Grade } from "../game/tiles/grades";
import { formatHand } from "../game/tiles/hand";
import { parseId, withParameter, type Query } from "../query";

/** Whom a practice game is against. */
export type OpponentKind = (typeof OPPONENT_KINDS)[number];

/**
 * A practice game. `drawn` lists the heaps whose size was random, which "Play again" draws anew.
 * `chosen` says that the player picks who starts, so "Play again" asks again. With a `grade`, it draws
 * a new deal.
 */
export type Practice = Game & {
  rival: OpponentKind;
  drawn: number[];
  chosen: boolean;
  grade?: Grade;
};

/** What a link asks for. A heap of "random" is drawn when the link is opened. */
export type PracticeRequest = Partial<Omit<Practice, "start">> & { start?: (number | "random")[] };

/** The values of a link's `opponent`. */
export const OPPONENT_KINDS = ["random", "perfect", "friend"] as const;

/** How far the grid at /learn goes by default. */
export const DEFAULT_GRID_END: number = 32;

/** How far that grid may go. */
export const MAX_GRID_END: number = 100;

/** Reads how far a link asks a grid to go. */
export function gridEndIn({ to }: Query): number {
  return Math.min(MAX_GRID_END, Math.max(DEFAULT_GRID_END, parseId(to) ?? DEFAULT_GRID_END));
}

/** The value of a link's `first` for each side. With no side, it is "choose". */
export const FIRST_WORDS: Record<Side, string> = { player: "you", opponent: "computer" };

/** Gives the opponent and the first mover of a link that names neither. A graded deal is a puzzle. */
export function defaultsFor(grade?: Grade): Pick<Practice, "rival" | "first"> {
  return grade ? { rival: "perfect", first: null } : { rival: "random", first: "player" };
}

/** Writes a practice game as a link, leaving out whatever is the default. */
export function practiceLink(request: PracticeRequest, path: string = "/practice"): string {
  const { start = [], rules = MARK, moves = [], grade } = request;
  const usual = defaultsFor(grade);
  const { rival = usual.rival, first = usual.first } = request;
  const query = new URLSearchParams(start.map((size) => ["start", String(size)]));
  if (rival !== usual.rival) query.set("opponent", rival);
  if (first !== usual.first) query.set("first", first ? FIRST_WORDS[first] : "choose");
  addRules(query, rules);
  if (grade) query.set("grade", String(grade));
  for (const heap of request.drawn ?? []) query.append("drawn", String(heap + 1));
  if (request.chosen && first) query.set("chosen", "yes");
  if (moves.length > 0) query.set("moves", formatMoves(moves));
  return `${path}?${query}`.replace(/\?$/, "");
}

/** Adds to a query the parameters in which some rules differ from classic MARK's. */
function addRules(query: URLSearchParams, rules: Rules): void {
  if (isTiles(rules)) {
    query.set("yours", formatHand(rules.hands.player));
    query.set("theirs", formatHand(rules.hands.opponent));
    return;
  }
  if (rules.subtract.length > 1) {
    for (const amount of rules.subtract) query.append("subtract", String(amount));
  }
  if (rules.divide !== MARK.divide) query.set("divide", String(rules.divide));
  if (rules.last !== MARK.last) query.set("last", rules.last);
}

/**
 * Links to a position against the perfect computer. The player chooses who starts, so that any
 * position can be won.
 */
export function retryLink(rules: Rules, start: PracticeRequest["start"]): string {
  return practiceLink({ rules, start, rival: "perfect", first: null });
}

/**
 * Links to the position in a game that so many moves led to. With tiles the link holds those moves,
 * which say what has been used, and seats the player on `side`.
 */
export function resumeLink(
  game: Game,
  made: number,
  { position, side }: Pick<State, "position" | "side">,
): string {
  if (!isTiles(game.rules)) return retryLink(game.rules, position);
  const { rules, start, first, moves } = side === "player" ? game : fromOtherSide(game);
  return practiceLink({ rules, start, first, moves: moves.slice(0, made), rival: "perfect" });
}

/** Links to the grid on which a player works out the pattern of some rules, up to a number. */
export function learnLink(rules: FixedRules, upTo: number): string {
  const link = practiceLink({ rules }, "/learn");
  if (upTo <= DEFAULT_GRID_END) return link;
  return withParameter(link, "to", Math.min(upTo, MAX_GRID_END));
}
