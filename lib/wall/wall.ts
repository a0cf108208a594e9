import { currentState, outcomeOf, replay, withMove, type FullPly } from "../game/game";
import type { Move } from "../game/move";
import { coinToss, perfectPlay, withComputerMove } from "../game/opponents";
import { between, type Random } from "../game/random";
import { otherSide, type Side } from "../game/side";
import type { Practice } from "../practice/link";
import type { Mark } from "../practice/marking";
import { restart } from "../practice/rewind";

/** What the class has marked on the grid, by number. */
export type Marks = Partial<Record<number, Mark>>;

/**
 * All that the wall shows. `wins` counts the games before this one. With `most`, each new game starts
 * from a number up to that.
 */
export type Wall = {
  view: "game" | "grid";
  game: Practice;
  wins: Record<Side, number>;
  most?: number;
  gridEnd: number;
  marks: Marks;
};

/** What the wall waits for. */
export type Question = "who-starts" | "which-move" | "computers-move" | "next-game";

/** Says what a game waits for. */
export function questionIn(game: Practice): Question {
  if (!game.first) return "who-starts";
  if (outcomeOf(game)) return "next-game";
  return isPlayedByPeople(game, currentState(game).side) ? "which-move" : "computers-move";
}

/** Gives the score, counting the game on the wall once it is over. */
export function scoreOf({ game, wins }: Wall): Record<Side, number> {
  const outcome = outcomeOf(game);
  return {
    player: wins.player + Number(outcome === "won"),
    opponent: wins.opponent + Number(outcome === "lost"),
  };
}

/** Plays the move that the class chose. */
export function afterChoosing(wall: Wall, move: Move): Wall {
  return { ...wall, game: withMove(wall.game, move) };
}

/** Has the computer move or, once the game is over, starts the next. */
export function afterSteppingOn(wall: Wall, random: Random): Wall {
  const { game, most } = wall;
  if (questionIn(game) === "computers-move") {
    const opponent = game.rival === "perfect" ? perfectPlay : coinToss;
    return { ...wall, game: withComputerMove(game, opponent, random) };
  }
  const next = restart(game, random);
  // Most starts are winning, so two teams that don't choose take turns to go first.
  if (next.first && game.rival === "friend") next.first = otherSide(next.first);
  const start = most
    ? next.start.map(() => between(Math.ceil(most / 4), most, random))
    : next.start;
  return { ...wall, game: game.grade ? next : { ...next, start }, wins: scoreOf(wall) };
}

/** Takes back one move, or else the choice of who starts. Null if there is neither. */
export function afterSteppingBack(wall: Wall): Wall | null {
  const { game } = wall;
  if (game.moves.length > 0) return { ...wall, game: { ...game, moves: game.moves.slice(0, -1) } };
  return game.first && game.chosen ? { ...wall, game: { ...game, first: null } } : null;
}

/** Finds the latest move that people chose. */
export function lastChosenMove(game: Practice): FullPly | undefined {
  return replay(game).findLast(({ side }) => isPlayedByPeople(game, side));
}

/** Says whether people play a side, and not the computer. */
function isPlayedByPeople({ rival }: Practice, side: Side): boolean {
  return side === "player" || rival === "friend";
}
