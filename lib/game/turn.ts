import { currentState, withMove, type Game } from "./game";
import { formatMoves, parseMove, type Move } from "./move";
import type { Side } from "./side";
import { isLegal } from "./state";

/** What a player does on their turn. */
export type Turn =
  { kind: "move"; move: Move } | { kind: "choose"; first: Side } | { kind: "resign" };

/** A turn as the browser sends it. `seen` counts the moves that the browser knows of. */
export type TurnRequest = { id: number; seen: number; move: string };

/** Writes a turn as a request's `move`: the log's notation, `first`, `second` or `resign`. */
export function formatTurn(turn: Turn): string {
  if (turn.kind === "choose") return turn.first === "player" ? "first" : "second";
  return turn.kind === "move" ? formatMoves([turn.move]) : "resign";
}

/** Reads what {@link formatTurn} writes, or gives null for anything else. */
export function parseTurn(text: string): Turn | null {
  if (text === "resign") return { kind: "resign" };
  if (text === "first") return { kind: "choose", first: "player" };
  if (text === "second") return { kind: "choose", first: "opponent" };
  const move = parseMove(text);
  return move && { kind: "move", move };
}

/** Says whether a request was made against an earlier state of the game. */
export function isStale(game: Game, { seen, move }: Omit<TurnRequest, "id">): boolean {
  if (seen !== game.moves.length) return true;
  // Choosing who starts may add no move, so the count alone doesn't show that it has been done.
  return parseTurn(move)?.kind === "choose" && game.first !== null;
}

/** Applies the player's half of a turn, or gives null if it isn't allowed. */
export function applyTurn<G extends Game>(game: G, turn: Turn): G | null {
  if (turn.kind === "resign") return { ...game, outcome: "resigned" };
  if (turn.kind === "choose") return game.first ? null : { ...game, first: turn.first };
  if (!game.first || !isLegal(currentState(game), turn.move)) return null;
  return withMove(game, turn.move);
}
