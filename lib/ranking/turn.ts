import { outcomeOf, positionOf, withMove } from "../game/game";
import { isLegal, parseMoves } from "../game/move";
import type { RankedGame } from "./ranked-game";

/**
 * What the browser sends for a turn. `seen` is how many moves it knows of. `move` is one move in
 * the log's notation, `first` or `second` to choose who starts, or `resign`.
 */
export type TurnRequest = { id: number; seen: number; move: string };

/** Says whether a request was made against an earlier state of the game. */
export function isStale(game: RankedGame, { seen, move }: TurnRequest): boolean {
  return seen !== game.moves.length || (isChoice(move) && game.first !== null);
}

/** Applies the player's half of a turn, or gives null if it isn't allowed. */
export function applyRequest(game: RankedGame, request: string): RankedGame | null {
  if (request === "resign") return { ...game, outcome: "resigned" };
  if (game.first === null) {
    return isChoice(request)
      ? { ...game, first: request === "first" ? "player" : "opponent" }
      : null;
  }
  const [move, ...extra] = parseMoves(request) ?? [];
  const legal = move && extra.length === 0 && isLegal(game.rules, positionOf(game), move);
  return legal ? withMove(game, move) : null;
}

/** Records the result on the board, unless the game already has one. */
export function settle(game: RankedGame): RankedGame {
  return { ...game, outcome: game.outcome ?? outcomeOf(game) };
}

/** Says whether a request chooses who starts. */
function isChoice(request: string): boolean {
  return request === "first" || request === "second";
}
