import type { ReactNode } from "react";
import type { Occasion } from "@/app/_features/account/occasions";
import type { Words } from "@/app/_ui/words/words";
import type { Result } from "@/lib/modes/ranked-game";
import type { FinishedDay } from "@/lib/server/ranked/days";
import type { TaskInPlay } from "@/lib/server/ranked/tasks";
import type { RankChange } from "@/lib/server/scores/record";

/**
 * What the page loads with a game, so that showing its result needs no further query. `earlier` and
 * `later` are the games that the player started before and after it. `finishedDay` compares the day
 * with other players', and is read only once a daily set's last game is over. `task` is a task
 * game's task, unless that has been deleted or is no longer the player's.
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
  /** Shown beside the title. */
  Badge: (facts: GameFacts) => ReactNode;
};

/** How one ranked mode shows a result. This code is lazy-loaded after the first move. */
export type ModeResult = {
  /** Shown below the line that names the winner. */
  Summary: (facts: GameFacts) => ReactNode;
  /** The main button, which leads to whatever comes next. */
  Onward: (facts: GameFacts) => ReactNode;
  /** Gives the achievement, if any, for which a guest should be offered an account. */
  occasionOf: (facts: GameFacts) => Occasion | null;
};
