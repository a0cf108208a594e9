import { outcomeOf, sideToMove, turnRound, type Ending, type Game } from "../game/game";
import { formatMoves, parseStoredMoves, type Position } from "../game/move";
import { PRESETS, type Preset } from "../game/presets";
import { pick, type Random } from "../game/random";
import type { Rules } from "../game/rules";
import type { Side } from "../game/side";
import { drawGame, type Dealing } from "../game/starts";
import { applyTurn, isStale, parseTurn } from "../game/turn";
import { DAILY_RULES } from "../modes/daily";
import { isRefusal, refuse, type Refusal } from "../refusal";
import { MATCH_GAMES, MAX_GAMES } from "./limits";

/** The one who invited, or the one who accepted. */
export type Role = "host" | "friend";

/** Both roles. */
export const ROLES: readonly Role[] = ["host", "friend"];

/**
 * The rules that an invitation offers. With "surprise", each game's rules are drawn from 29 sets
 * of fixed rules.
 */
export type Offer = Preset | "surprise";

/** One game. `moves` is in the log's notation, and the player's hand in `rules` is the host's. */
export type DuelGame = {
  rules: Rules;
  start: Position;
  first: Role | null;
  moves: string;
  winner: Role | null;
  resigned: boolean;
};

/**
 * The extra fields of a duel that is a tournament match. `computer` is set if the computer has the
 * friend's seat.
 */
export type MatchTerms = { classId: number; round: number; computer: boolean };

/**
 * A duel as it is stored. It has no game until it is accepted. `rematch` is the player who has
 * asked for another game, and `left` is the player who ended the duel. `calledOff` means that the
 * game in play ended with no winner, because a guest lost their sign-in or a match was cut short.
 */
export type Duel = {
  offer: Offer;
  games: DuelGame[];
  rematch: Role | null;
  left: Role | null;
  calledOff?: boolean;
  match?: MatchTerms;
};

/**
 * What a player asks for. `number` is the game that they were looking at, counted from 1, and
 * `seen` is how many of its moves they had seen.
 */
export type DuelRequest =
  | { kind: "turn"; number: number; seen: number; move: string }
  | { kind: "rematch"; number: number }
  | { kind: "leave" };

/** The sizes that a heap may start with, when it is alone and when it is one of several. */
const ONE_HEAP_SIZES = { low: 13, high: 100 } as const;
const SEVERAL_HEAP_SIZES = { low: 3, high: 20 } as const;

/** Adds the next game, in which going first is right half the time for whoever chooses. */
export function dealGame(duel: Duel, random: Random): Duel {
  const { rules: choosersRules, start } = drawGame(dealingFor(duel.offer, random), random);
  const isHostsChoice = chooserOf(duel.games.length + 1) === "host";
  const rules = isHostsChoice ? choosersRules : turnRound(choosersRules);
  const game = { rules, start, first: null, moves: "", winner: null, resigned: false };
  return { ...duel, games: [...duel.games, game], rematch: null };
}

/** Applies a player's turn, rematch request or departure to a duel, or refuses it. */
export function applyRequest(
  duel: Duel,
  role: Role,
  request: DuelRequest,
  random: Random,
): Duel | Refusal {
  if (request.kind === "leave") return leave(duel, role);
  if (duel.left || duel.calledOff) return refuse("duel-over");
  const game = duel.games.at(-1);
  if (!game || request.number !== duel.games.length) {
    // A repeated request for a rematch may arrive after the next game is dealt. That is no error.
    return request.kind === "rematch" ? duel : refuse("stale");
  }
  if (request.kind === "rematch") {
    return game.winner ? askRematch(duel, role, random) : refuse("stale");
  }
  const played = playDuelTurn(game, role, isTurnOf(duel, role), request);
  if (isRefusal(played)) return played;
  return { ...duel, games: duel.games.with(-1, played) };
}

/**
 * Ends a duel because a player leaves. They resign the game in play, except in a tournament match,
 * which is called off.
 */
export function leave(duel: Duel, role: Role): Duel {
  if (duel.left) return duel;
  if (duel.match) return hasEnded(duel) ? duel : { ...duel, left: role, calledOff: true };
  const games = duel.games.map((game) => (game.winner ? game : resign(game, role)));
  return { ...duel, games, rematch: null, left: role };
}

/** Says whether a duel can't go on: it was ended, or has had all the games that it may hold. */
export function hasEnded(duel: Duel): boolean {
  if (duel.left || duel.calledOff) return true;
  return countFinished(duel) >= mostGamesIn(duel);
}

/** Counts the games that have a winner. */
export function countFinished({ games }: Duel): number {
  return games.filter(({ winner }) => winner).length;
}

/** Says whether the game in play waits for this player: to move, or to choose who starts. */
export function isTurnOf({ games, left, calledOff }: Duel, role: Role): boolean {
  const game = games.at(-1);
  if (left || calledOff || !game || game.winner) return false;
  if (!game.first) return chooserOf(games.length) === role;
  const seen = seenBy(role, game);
  return sideToMove(seen.game) === "player";
}

/** Says whether the next step is this player's: a turn, or an answer to a request for a rematch. */
export function waitsFor(duel: Duel, role: Role): boolean {
  return isTurnOf(duel, role) || duel.rematch === otherRole(role);
}

/** Counts the games that one player has won. */
export function winsOf({ games }: Duel, role: Role): number {
  return games.filter(({ winner }) => winner === role).length;
}

/** Says which player picks who starts a game: the friend in game 1, and then each in turn. */
export function chooserOf(number: number): Role {
  return number % 2 === 1 ? "friend" : "host";
}

/** Restates a game from one player's point of view, which the board and the review need. */
export function seenBy(role: Role, stored: DuelGame): { game: Game; ending: Ending | null } {
  const { start, winner, resigned } = stored;
  const rules = role === "host" ? stored.rules : turnRound(stored.rules);
  const first = stored.first ? sideOf(stored.first, role) : null;
  const game = { rules, start, first, moves: parseStoredMoves(stored.moves, rules) };
  const ending = winner ? { winner: sideOf(winner, role), resigned } : null;
  return { game, ending };
}

/** Gives "player" for the viewer's own role, and "opponent" for the other. */
export function sideOf(role: Role, viewer: Role): Side {
  return role === viewer ? "player" : "opponent";
}

/** Gives the role that faces this one. */
export function otherRole(role: Role): Role {
  return role === "host" ? "friend" : "host";
}

/** Gives how many games a duel may hold. */
function mostGamesIn({ match }: Duel): number {
  return match ? MATCH_GAMES : MAX_GAMES;
}

/** Gives what an offer's next game is drawn from. */
function dealingFor(offer: Offer, random: Random): Dealing {
  if (offer === "surprise") {
    return { rules: pick(DAILY_RULES, random), heaps: 1, ...ONE_HEAP_SIZES };
  }
  const variant = PRESETS[offer];
  if ("grade" in variant) return variant;
  return { ...variant, ...(variant.heaps === 1 ? ONE_HEAP_SIZES : SEVERAL_HEAP_SIZES) };
}

/**
 * Plays one turn. A player may resign out of turn and without having seen the latest move, so that
 * a quick move by the other player can't get the resignation refused.
 */
function playDuelTurn(
  stored: DuelGame,
  role: Role,
  isOwnTurn: boolean,
  request: { seen: number; move: string },
): DuelGame | Refusal {
  if (stored.winner) return refuse("finished");
  const turn = parseTurn(request.move);
  if (turn?.kind === "resign") return resign(stored, role);
  const { game } = seenBy(role, stored);
  if (isStale(game, request)) return refuse("stale");
  if (!isOwnTurn) return refuse("not-your-turn");
  const after = turn ? applyTurn(game, turn) : null;
  if (!after) return refuse("illegal-move");
  return {
    ...stored,
    first: after.first === "player" ? role : otherRole(role),
    moves: formatMoves(after.moves),
    winner: winnerOf(after, role),
  };
}

/** Says who has won a game that is seen from `viewer`'s side, or gives null while it is in play. */
function winnerOf(game: Game, viewer: Role): Role | null {
  const outcome = outcomeOf(game);
  if (!outcome) return null;
  return outcome === "won" ? viewer : otherRole(viewer);
}

/** Ends a game as resigned by `role`. */
function resign(game: DuelGame, role: Role): DuelGame {
  return { ...game, winner: otherRole(role), resigned: true };
}

/** Notes a request for another game, and deals it once both have asked. */
function askRematch(duel: Duel, role: Role, random: Random): Duel | Refusal {
  if (duel.games.length >= mostGamesIn(duel)) return refuse("duel-over");
  if (duel.rematch === otherRole(role)) return dealGame(duel, random);
  return { ...duel, rematch: role };
}
