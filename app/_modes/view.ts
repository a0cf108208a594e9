import type { ReactNode } from "react";
import type { Mode, Result } from "@/lib/ranking/ranked-game";
import type { DayComparison } from "@/lib/server/games/days";
import type { RankChange } from "@/lib/server/standings/record";
import type { LeaderboardOf } from "@/lib/standings/leaderboards";

/** How a leaderboard is named, how it explains its score, and what it totals if not games. */
export type LeaderboardView = { label: string; scoring: string; totals?: [string, string] };

/** What a board needs to say what a result means. `day` comes once a set's last game is over. */
export type Background = { earlier: Result[]; day?: DayComparison };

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
  /** What matters about a result. */
  Summary: (facts: GameFacts) => ReactNode;
  /** The main button after it, which says where it leads. */
  Onward: (facts: GameFacts) => ReactNode;
};
