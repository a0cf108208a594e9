import { outcomeOf, sideToMove, type Ending, type Game, type Side } from "../game/game";
import { formatMoves, parseMoves, type Position } from "../game/move";
import { PRESETS, type Preset } from "../game/presets";
import { pick, type Random } from "../game/random";
import type { Rules } from "../game/rules";
import { drawStart } from "../game/starts";
import { applyTurn, isStale, parseTurn } from "../game/turn";
import { DAILY_RULES } from "../ranking/daily";
import { isRefusal, refuse, type Refusal } from "../refusal";
import { MAX_GAMES } from "./limits";

/** The one who invited, or the one who accepted. */
export type Role = "host" | "friend";

/** The rules that an invitation offers. A surprise draws one of the daily set's for each game. */
export type Offer = Preset | "surprise";

/** One game, from neither side's point of view. `moves` is in the log's notation. */
export type DuelGame = {
  rules: Rules;
  start: Position;
  first: Role | null;
  moves: string;
  winner: Role | null;
  resigned: boolean;
};

/** A duel as it is stored. It has no game until it is accepted. */
export type Duel = { offer: Offer; games: DuelGame[]; rematch: Role | null; left: Role | null };

/** What a player asks for. `number` is the game that they were looking at, from 1. */
export type DuelRequest =
  | { kind: "turn"; number: number; seen: number; move: string }
  | { kind: "rematch"; number: number }
  | { kind: "leave" };

/** Adds the next game, with a start that either side is as likely to win from. */
export function dealGame(duel: Duel, random: Random): Duel {
  const { rules, heaps } =
    duel.offer === "surprise"
      ? { rules: pick(DAILY_RULES, random), heaps: 1 }
      : PRESETS[duel.offer];
  const start = drawStart(
    { rules, heaps, ...(heaps === 1 ? { low: 13, high: 100 } : { low: 3, high: 20 }) },
    random,
  );
  const game = { rules, start, first: null, moves: "", winner: null, resigned: false };
  return { ...duel, games: [...duel.games, game], rematch: null };
}

/** Does what one player asks, or refuses. */
export function applyRequest(
  duel: Duel,
  role: Role,
  request: DuelRequest,
  random: Random,
): Duel | Refusal {
  if (request.kind === "leave") return leave(duel, role);
  if (duel.left) return refuse("duel-over");
  const game = duel.games.at(-1);
  if (!game || request.number !== duel.games.length) {
    return request.kind === "rematch" ? duel : refuse("stale");
  }
  if (request.kind === "rematch") {
    return game.winner ? askRematch(duel, role, random) : refuse("stale");
  }
  const played = takeTurn(game, role, isTurnOf(duel, role), request);
  return isRefusal(played) ? played : { ...duel, games: duel.games.with(-1, played) };
}

/** Ends a duel for good. A game in play is resigned. */
export function leave(duel: Duel, role: Role): Duel {
  const games = duel.games.map((game) => (game.winner ? game : resign(game, role)));
  return { ...duel, games, rematch: null, left: duel.left ?? role };
}

/** Says whether the game in play waits for this player: to move, or to choose who starts. */
export function isTurnOf({ games }: Duel, role: Role): boolean {
  const game = games.at(-1);
  if (!game || game.winner) return false;
  return game.first
    ? sideToMove(seenBy(role, game).game) === "player"
    : chooserOf(games.length) === role;
}

/** Counts the games that one player has won. */
export function winsOf({ games }: Duel, role: Role): number {
  return games.filter(({ winner }) => winner === role).length;
}

/** Says who chooses who starts a game: the friend in the first, and then each in turn. */
export function chooserOf(number: number): Role {
  return number % 2 === 1 ? "friend" : "host";
}

/** Turns a game to one player's side, as the board and the review take it. */
export function seenBy(
  role: Role,
  { rules, start, first, moves, winner, resigned }: DuelGame,
): { game: Game; ending: Ending | null } {
  const game = { rules, start, first: first && sideOf(first, role), moves: parseMoves(moves)! };
  return { game, ending: winner && { winner: sideOf(winner, role), resigned } };
}

/** Gives a role's side in the eyes of a viewer. */
export function sideOf(role: Role, viewer: Role): Side {
  return role === viewer ? "player" : "opponent";
}

/** Gives the role that faces this one. */
export function otherRole(role: Role): Role {
  return role === "host" ? "friend" : "host";
}

/** Plays one turn. Resigning needs neither the turn nor the latest move, so it can't be outrun. */
function takeTurn(
  stored: DuelGame,
  role: Role,
  theirTurn: boolean,
  request: { seen: number; move: string },
): DuelGame | Refusal {
  const [{ game }, turn] = [seenBy(role, stored), parseTurn(request.move)];
  if (stored.winner) return refuse("finished");
  if (turn?.kind === "resign") return resign(stored, role);
  if (isStale(game, request)) return refuse("stale");
  if (!theirTurn) return refuse("not-your-turn");
  const after = turn && applyTurn(game, turn);
  if (!after) return refuse("illegal-move");
  const outcome = outcomeOf(after);
  const first = after.first === "player" ? role : otherRole(role);
  return {
    ...stored,
    first,
    moves: formatMoves(after.moves),
    winner: outcome && (outcome === "won" ? role : otherRole(role)),
  };
}

/** Gives a game to the other player. */
function resign(game: DuelGame, role: Role): DuelGame {
  return { ...game, winner: otherRole(role), resigned: true };
}

/** Notes a request for another game, and deals it once both have asked. */
function askRematch(duel: Duel, role: Role, random: Random): Duel | Refusal {
  if (duel.games.length >= MAX_GAMES) return refuse("duel-over");
  return duel.rematch === otherRole(role) ? dealGame(duel, random) : { ...duel, rematch: role };
}
