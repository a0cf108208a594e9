import type { Game } from "../game/game";
import { formatMoves, type Position } from "../game/move";
import { MARK, type Rules } from "../game/rules";

/** Whom a practice game is against. */
export type Rival = (typeof RIVALS)[number];

/** A practice game, and whom it is against. */
export type Practice = Game & { rival: Rival };

/** What a link asks for. A heap of "random" is drawn when the link is opened. */
export type PracticeRequest = Partial<Omit<Practice, "start">> & { start?: (number | "random")[] };

/** The values of a link's `opponent`. */
export const RIVALS = ["random", "perfect", "friend"] as const;

/** Writes a practice game as a link, leaving out whatever is the default. */
export function practiceLink(request: PracticeRequest, path: string = "/practice"): string {
  const { start = [], rival = "random", first, rules = MARK, moves = [] } = request;
  const query = new URLSearchParams(start.map((size) => ["start", String(size)]));
  if (rival !== "random") query.set("opponent", rival);
  if (first === "opponent") query.set("first", "computer");
  if (rules.subtract.length > 1)
    for (const amount of rules.subtract) query.append("subtract", String(amount));
  if (rules.divide !== MARK.divide) query.set("divide", String(rules.divide));
  if (rules.last !== MARK.last) query.set("last", rules.last);
  if (moves.length > 0) query.set("moves", formatMoves(moves));
  return `${path}?${query}`.replace(/\?$/, "");
}

/** Links to a position against the perfect computer, with the player to move unless told. */
export function retryLink(
  rules: Rules,
  position: Position,
  first: Game["first"] = "player",
): string {
  const start = position.filter((size) => size > 0);
  return practiceLink({ rules, start, rival: "perfect", first });
}
