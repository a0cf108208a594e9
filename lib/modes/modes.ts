import { endingOf } from "../game/game";
import type { Played } from "../game/review";
import { CLASSIC } from "./classic";
import { DAILY } from "./daily";
import { LADDER } from "./ladder";
import type { ModeDefinition } from "./mode";
import { type Mode, type RankedGame, type Result } from "./ranked-game";
import { TASK } from "./task";

/** Every ranked mode. */
export const MODES = {
  classic: CLASSIC,
  ladder: LADDER,
  daily: DAILY,
  task: TASK,
} satisfies Record<Mode, ModeDefinition>;

/** The modes that have no leaderboard. */
export const MODES_OFF_LEADERBOARDS: Mode[] = (Object.keys(MODES) as Mode[]).filter(
  (mode) => Object.keys(MODES[mode].leaderboards).length === 0,
);

/** Gives the id of the task that a game was played for, if any. */
export function taskIdOf({ mode, stage }: Result): number | undefined {
  return MODES[mode].isForTask ? stage : undefined;
}

/** Converts a finished game to the review's input. Null while the game is unfinished. */
export function playedOf(game: RankedGame): Played | null {
  if (!game.outcome) return null;
  const chooser = MODES[game.mode].playerChoosesFirst ? "player" : undefined;
  return { game, ending: endingOf(game.outcome), chooser };
}
