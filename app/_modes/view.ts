import type { ReactNode } from "react";
import type { Mode, Result } from "@/lib/ranking/ranked-game";
import type { DayComparison } from "@/lib/server/games/days";
import type { TaskInPlay } from "@/lib/server/games/tasks";
import type { RankChange } from "@/lib/server/standings/record";
import type { LeaderboardOf } from "@/lib/standings/leaderboards";

/** A leaderboard's name, how it is scored, and the words of its table. */
export type LeaderboardView = {
  label: string;
  scoring: string;
  /** A sentence that says how to get on it, for when nobody has. */
  howToEnter: string;
  /** The headings that replace "Won" and "Lost". */
  totals?: [string, string];
};

/**
 * What the board needs to put a result in context: the games that the player started before and
 * after it and, once the last game of a daily set is over, how the day compares with other players'.
 * A task's game has its task, while the player still has that.
 */
export type Background = {
  earlier: Result[];
  later: Result[];
  day?: DayComparison;
  task?: TaskInPlay;
};

/** A game, its background and, if it has just ended, what that did to the player's standing. */
export type GameFacts = Background & { game: Result; report?: RankChange };

/** How one ranked mode is presented. */
export type ModeView<M extends Mode> = {
  title: (game: Result) => string;
  /** Whether the digit keys subtract. */
  digits: boolean;
  leaderboards: Record<LeaderboardOf<M>, LeaderboardView>;
  /** What stands beside the title during play. */
  Badge: (facts: GameFacts) => ReactNode;
  /** What stands below the verdict once the game is over. */
  Summary: (facts: GameFacts) => ReactNode;
  /** The main button after a game, which leads to whatever comes next. */
  Onward: (facts: GameFacts) => ReactNode;
};
