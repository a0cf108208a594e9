import type { ReactNode } from "react";
import type { Occasion } from "@/app/_features/account/occasions";
import type { Words } from "@/app/_ui/words/words";
import type { Result } from "@/lib/modes/ranked-game";
import type { FinishedDay } from "@/lib/server/ranked/days";
import type { TaskInPlay } from "@/lib/server/ranked/tasks";
import type { RankChange } from "@/lib/server/scores/record";

/**
 * What the board needs to put a result in context: the games that the player started before and
 * after it and, once the last game of a daily set is over, how the day compares with other players'.
 * A task's game has its task, while the player still has that.
 */
export type Background = {
  earlier: Result[];
  later: Result[];
  finishedDay?: FinishedDay;
  task?: TaskInPlay;
};

/** A game, its background and, if it has just ended, what that did to the player's standing. */
export type GameFacts = Background & { game: Result; report?: RankChange };

/** How one ranked mode looks during play. */
export type ModeView = {
  title: (words: Words, game: Result) => string;
  /** Whether the digit keys subtract. */
  digits: boolean;
  /** What stands beside the title. */
  Badge: (facts: GameFacts) => ReactNode;
};

/** How one ranked mode shows a result. No move needs this, so its script comes after the first. */
export type ModeResult = {
  /** What stands below the verdict. */
  Summary: (facts: GameFacts) => ReactNode;
  /** The main button, which leads to whatever comes next. */
  Onward: (facts: GameFacts) => ReactNode;
  /** Says what the game has achieved, if that is worth an account. */
  occasionOf: (facts: GameFacts) => Occasion | null;
};
