import { counted, describePosition } from "@/app/_words/phrases";
import { otherSide, type Game, type Side } from "@/lib/game/game";
import type { Position } from "@/lib/game/move";
import { judgeMoves, lessonFor, type Lesson, type Played } from "@/lib/game/review";
import type { Rules } from "@/lib/game/rules";
import { bestMove } from "@/lib/game/solver";
import { nameOf, type Seat, type Seats } from "../seats";

/**
 * Finds a game's lesson, and puts it and what went well in words. It is the player's lesson, unless two people shared
 * the device, when it is the loser's.
 */
export function teach(
  played: Played,
  seats: Seats,
): Lesson & { praise: string | null; sentence: string | null } {
  const side: Side = seats.opponent.kind === "local" ? otherSide(played.ending.winner) : "player";
  const lesson = lessonFor(side, played);
  const praise = seats.opponent.kind === "local" ? null : praiseFor(lesson, played.game, seats);
  return { ...lesson, praise, sentence: describeLesson(lesson, played.game, side, seats) };
}

/** Says what went well for the player. Null if the game gave them no chance to show anything. */
function praiseFor(lesson: Lesson, game: Game, seats: Seats): string | null {
  const other = nameInSentence(seats.opponent);
  const own = judgeMoves(game).filter(({ side }) => side === "player");
  const found = own.filter(({ judgement }) => judgement === "kept").length;
  switch (lesson.kind) {
    case "perfect":
      return "A perfect game: you were winning from the start, and never let go.";
    case "conceded":
      return `You won because ${other} resigned.`;
    case "took-chance":
      return `Well played: you took your chance when ${other} slipped at ${describePosition(lesson.gift)}.`;
    case "got-away":
      return found > 0 ? `You won, and found ${counted(found, "winning move")}.` : "You won.";
    case "missed-win":
      return found > 0
        ? `You found ${counted(found, "winning move")}.`
        : "You had a winning position.";
    case "wrong-choice":
    case "never-winning":
      return own.length > 0 ? "None of your moves was a mistake." : null;
  }
}

/** Puts the one thing to learn in words. Null if there is nothing. */
function describeLesson(lesson: Lesson, game: Game, side: Side, seats: Seats): string | null {
  const other = seats[otherSide(side)];
  // Where two people share the device, "you" could mean either, so they are named instead.
  const sharedDevice = other.kind === "local";
  const ownName = nameOf(seats[side]);
  const otherName = nameInSentence(other);
  const at = describePosition(lesson.at);
  const winningMove = describeWinningMove(game.rules, lesson.at);
  switch (lesson.kind) {
    case "perfect":
    case "conceded":
      return null;
    case "took-chance":
      return winningMove && `The move to remember: at ${at}, ${winningMove} wins.`;
    case "got-away":
      return `One move to learn from: at ${at}, ${winningMove} would have kept your win.`;
    case "missed-win":
      if (sharedDevice) return `At ${at}, ${winningMove} would have won for ${ownName}.`;
      return `At ${at}, ${winningMove} would have won.`;
    case "wrong-choice": {
      const shouldGoFirst = lesson.shouldStart === side;
      if (sharedDevice) {
        if (shouldGoFirst) return `From ${at}, whoever went first could win.`;
        return `From ${at}, whoever went second could win.`;
      }
      const choice = shouldGoFirst ? "going first" : `letting ${otherName} go first`;
      if (!game.first) return `From ${at}, ${choice} would have won.`;
      return `You were never winning: from ${at}, ${choice} would have won.`;
    }
    case "never-winning":
      if (!game.first) return `The game from ${at} ended before it began.`;
      if (sharedDevice) return `${ownName} was never winning: ${otherName} made no mistake.`;
      if (game.first === side) {
        return `You were never winning: ${at} was a losing start, and no move of yours could have beaten correct play.`;
      }
      return `You were never winning: ${at} was a losing start for whoever went second, and no move of yours could have beaten correct play.`;
  }
}

/** Names a seat in the middle of a sentence. */
function nameInSentence(seat: Seat): string {
  return seat.kind === "computer" ? "the computer" : nameOf(seat);
}

/** Describes a position's winning move, if it has one, by where it leads: "dividing to 6". */
export function describeWinningMove(rules: Rules, position: Position): string | null {
  const best = bestMove(rules, position);
  if (!best) return null;
  const { heap, step } = best.move;
  const left = best.to[heap];
  if (position.length === 1) {
    return step === "divide" ? `dividing to ${left}` : `subtracting ${step} to leave ${left}`;
  }
  return step === "divide"
    ? `dividing heap ${heap + 1} to ${left}`
    : `subtracting ${step} from heap ${heap + 1} to leave ${left}`;
}
