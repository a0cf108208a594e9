import { currentState } from "../game/game";
import { coinToss } from "../game/opponents";
import type { Preset } from "../game/presets";
import { pick, type Random } from "../game/random";
import { formatTurn } from "../game/turn";
import { itemAt } from "../lists";
import { isRefusal } from "../refusal";
import {
  applyRequest,
  dealGame,
  hasEnded,
  isTurnOf,
  leave,
  seenBy,
  type Duel,
  type MatchTerms,
  type Role,
} from "./duel";

// A match is a duel of two games between players whom a tournament has paired. Each player chooses
// who starts one of the games.

/** Deals a match's first game. */
export function dealMatch(offer: Preset, match: MatchTerms, random: Random): Duel {
  return advanceMatch({ offer, games: [], rematch: null, left: null, match }, random);
}

/**
 * Advances a match until a pupil must act: plays the computer's turns, and deals the next game as
 * soon as one ends, so that nobody waits for the other to agree. Any other duel is left unchanged.
 */
export function advanceMatch(duel: Duel, random: Random): Duel {
  if (!duel.match || hasEnded(duel)) return duel;
  const needsGame = duel.games.every(({ winner }) => winner);
  if (needsGame) return advanceMatch(dealGame(duel, random), random);
  const waitsForComputer = duel.match.computer && isTurnOf(duel, "friend");
  return waitsForComputer ? advanceMatch(playForComputer(duel, random), random) : duel;
}

/**
 * Ends a match because its round is over. If exactly one player is absent, they count as having
 * left. Otherwise the match is stopped with neither at fault.
 */
export function closeMatch(duel: Duel, gone: readonly Role[]): Duel {
  return gone.length === 1 ? leave(duel, itemAt(gone, 0)) : stopMatch(duel);
}

/** Ends a match where it stands, through nobody's fault. */
export function stopMatch(duel: Duel): Duel {
  return hasEnded(duel) ? duel : { ...duel, calledOff: true };
}

/** Plays the computer's turn. It stands in for a classmate, so it moves at random. */
function playForComputer(duel: Duel, random: Random): Duel {
  const { game } = seenBy("friend", itemAt(duel.games, -1));
  const move = game.first
    ? formatTurn({ kind: "move", move: coinToss(currentState(game), random) })
    : pick(["first", "second"], random);
  const turn = { number: duel.games.length, seen: game.moves.length, move };
  const after = applyRequest(duel, "friend", { kind: "turn", ...turn }, random);
  if (isRefusal(after)) throw new Error(`The computer's turn was refused: ${after.refusal}`);
  return after;
}
