import type { Translate } from "@/app/_ui/words/words";
import { currentState, type Game } from "@/lib/game/game";
import { judgeMoves, takeawayFor, type Played, type Takeaway } from "@/lib/game/review";
import { isTiles } from "@/lib/game/rules";
import { otherSide, type Side } from "@/lib/game/side";
import { bestMove, winningChoices } from "@/lib/game/solver";
import type { State } from "@/lib/game/state";
import { nameOf, standInFor, type Seat, type Seats } from "../seats";
import { argumentsOf, describePosition, type MoveArguments } from "../words/phrases";

/**
 * Finds the one thing to learn from a game, and writes it and a line of praise. The lesson is for
 * the player or, when two people shared the device, for the loser.
 */
export function teach(
  t: Translate,
  played: Played,
  seats: Seats,
): Takeaway & { praise: string | null; sentence: string | null } {
  const side: Side = seats.opponent.kind === "local" ? otherSide(played.ending.winner) : "player";
  const takeaway = takeawayFor(side, played);
  const praise =
    seats.opponent.kind === "local" ? null : praiseFor(t, takeaway, played.game, seats);
  return { ...takeaway, praise, sentence: describeTakeaway(t, takeaway, played.game, side, seats) };
}

/** Says what went well for the player. Null if the game gave them no chance to show anything. */
function praiseFor(t: Translate, takeaway: Takeaway, game: Game, seats: Seats): string | null {
  const other = opponentIn(t, seats.opponent);
  const own = judgeMoves(game).filter(({ side }) => side === "player");
  const found = own.filter(({ judgement }) => judgement === "kept").length;
  switch (takeaway.kind) {
    case "perfect":
      return t("board.takeaway.perfect");
    case "conceded":
      return t("board.takeaway.conceded", other);
    case "took-chance":
      return t("board.takeaway.tookChance", { ...other, at: describePosition(t, takeaway.gift) });
    case "got-away":
      return found > 0 ? t("board.takeaway.wonAndFound", { found }) : t("board.takeaway.won");
    case "missed-win":
    case "gave-up":
      return found > 0
        ? t("board.takeaway.found", { found })
        : t("board.takeaway.hadWinningPosition");
    case "wrong-choice":
    case "never-winning":
      return own.length > 0 ? t("board.takeaway.noMistake") : null;
  }
}

/** Puts the one thing to learn in words. Null if there is nothing. */
function describeTakeaway(
  t: Translate,
  takeaway: Takeaway,
  game: Game,
  side: Side,
  seats: Seats,
): string | null {
  const other = seats[otherSide(side)];
  // Where two people share the device, "you" could mean either, so they are named instead.
  const sharedDevice = other.kind === "local";
  // Words that stand in for a name can't go in the middle of a sentence.
  const hasStandIn = sharedDevice && Object.values(seats).some((seat) => standInFor(seat) !== null);
  const name = nameOf(t, seats[side]);
  const state = currentState(game, takeaway.made);
  const at = describePosition(t, state.position);
  const move = winningMoveAt(state);
  switch (takeaway.kind) {
    case "perfect":
    case "conceded":
      return null;
    case "took-chance":
      return move && t("board.takeaway.keyMove", { ...move, at });
    case "got-away":
      return move && t("board.takeaway.missedKeep", { ...move, at });
    case "missed-win":
      if (sharedDevice && !hasStandIn) {
        return move && t("board.takeaway.missedWinFor", { ...move, at, name });
      }
      return move && t("board.takeaway.missedWin", { ...move, at });
    case "gave-up":
      return t("board.takeaway.gaveUp", { at });
    case "wrong-choice": {
      const shouldGoFirst = takeaway.shouldStart === side;
      const choice = describeChoice(t, { at, shouldGoFirst, hasBegun: game.first !== null }, other);
      const opening = shouldGoFirst && isTiles(game.rules) && winningMoveAt({ ...state, side });
      return opening ? `${choice} ${t("board.takeaway.keyMove", { ...opening, at })}` : choice;
    }
    case "never-winning":
      if (!game.first) return t("board.takeaway.endedEarly", { at });
      if (hasStandIn) return t("board.takeaway.winnerMadeNoMistake");
      if (sharedDevice) {
        return t("board.takeaway.loserNeverWinning", { name, winner: nameOf(t, other) });
      }
      if (winningChoices(game).length === 0) return t("practice.hints.neitherWins");
      if (game.first === side) return t("board.takeaway.losingStart", { at });
      return t("board.takeaway.losingStartForSecond", { at });
  }
}

/** A game's start, which side should have gone first from it, and whether anyone did. */
type Choice = { at: string; shouldGoFirst: boolean; hasBegun: boolean };

/** Says who should have gone first. */
function describeChoice(
  t: Translate,
  { at, shouldGoFirst, hasBegun }: Choice,
  other: Seat,
): string {
  if (other.kind === "local") {
    return shouldGoFirst
      ? t("board.takeaway.firstCouldWin", { at })
      : t("board.takeaway.secondCouldWin", { at });
  }
  if (shouldGoFirst) {
    return hasBegun
      ? t("board.takeaway.neverWinningGoFirst", { at })
      : t("board.takeaway.firstWouldHaveWon", { at });
  }
  const values = { ...opponentIn(t, other), at };
  return hasBegun
    ? t("board.takeaway.neverWinningGoSecond", values)
    : t("board.takeaway.secondWouldHaveWon", values);
}

/** Gives the message arguments that describe the opponent. */
function opponentIn(t: Translate, seat: Seat): { opponent: string; name: string } {
  return { opponent: standInFor(seat) ?? "named", name: nameOf(t, seat) };
}

/** Gives the message arguments for a position's winning move, or null if it has none. */
export function winningMoveAt(state: State): (MoveArguments & { left: string }) | null {
  const best = bestMove(state);
  if (!best) return null;
  return {
    ...argumentsOf(state.rules, state.position, best.move),
    left: String(best.to[best.move.heap]),
  };
}
