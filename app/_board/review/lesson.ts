import { describePosition } from "@/app/_words/phrases";
import { otherSide, type Side } from "@/lib/game/game";
import type { Position } from "@/lib/game/move";
import { lessonFor, type Lesson, type Played } from "@/lib/game/review";
import type { Rules } from "@/lib/game/rules";
import { bestMove } from "@/lib/game/solver";
import { nameOf, type Seats } from "../seats";

/** Finds a game's lesson and puts it in words: the loser's, where both seats are at this device. */
export function teach(played: Played, seats: Seats): Lesson & { sentence: string } {
  const side: Side = seats.opponent.kind === "local" ? otherSide(played.ending.winner) : "player";
  const lesson = lessonFor(side, played);
  return { ...lesson, sentence: describeLesson(lesson, played, side, seats) };
}

/** Words one side's lesson. */
function describeLesson(lesson: Lesson, { game }: Played, side: Side, seats: Seats): string {
  const [own, other] = [nameOf(seats[side]), seats[otherSide(side)]];
  const them = other.kind === "computer" ? "the computer" : nameOf(other);
  const at = describePosition(lesson.at);
  const better = describeWinningMove(game.rules, lesson.at);
  const luck = "gift" in lesson && `${them} slipped at ${describePosition(lesson.gift)}`;
  switch (lesson.kind) {
    case "perfect":
      return "A perfect game: you were winning from the start, and never let go.";
    case "conceded":
      return `You won because ${them} resigned.`;
    case "took-chance":
      return `You won only because ${luck}, and you took your chance.`;
    case "got-away":
      return `You won only because ${luck}; at ${at}, ${better} would have kept your win.`;
    case "missed-win":
      return `At ${at}, ${better} would have won${other.kind === "local" ? ` for ${own}` : ""}.`;
    case "wrong-choice": {
      if (other.kind === "local") {
        return `From ${at}, whoever went ${lesson.shouldStart === side ? "first" : "second"} could win.`;
      }
      const choice = lesson.shouldStart === side ? "going first" : `letting ${them} go first`;
      return `${game.first ? "You were never winning: from" : "From"} ${at}, ${choice} would have won.`;
    }
    case "never-winning":
      if (!game.first) return `The game from ${at} ended before it began.`;
      if (other.kind === "local") return `${own} was never winning: ${them} made no mistake.`;
      return `You were never winning: ${at} was a losing start${game.first === side ? "" : " for whoever went second"}, and no move of yours could have beaten correct play.`;
  }
}

/** Describes a position's winning move, if it has one, by where it leads: "dividing to 6". */
export function describeWinningMove(rules: Rules, position: Position): string | null {
  const best = bestMove(rules, position);
  if (!best) return null;
  const { heap, step } = best.move;
  const which = position.length > 1 ? ` heap ${heap + 1}` : "";
  if (step === "divide") return `dividing${which} to ${best.to[heap]}`;
  return `subtracting ${step}${which && ` from${which}`} to leave ${best.to[heap]}`;
}
