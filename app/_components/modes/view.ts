import type { ReactNode } from "react";
import type { LeaderboardOf } from "@/lib/ranking/modes";
import type { Mode, Result } from "@/lib/ranking/ranked-game";

/** How a leaderboard is named, and how it explains its score. */
export type LeaderboardView = { label: string; scoring: string };

/** How one ranked mode is presented. */
export type ModeView<M extends Mode> = {
  /** Names a game in a list and, with the subtitle, above its board. */
  title: (game: Result) => string;
  subtitle: string;
  /** Whether the digit keys subtract. */
  digits: boolean;
  scoreName: string;
  leaderboards: Record<LeaderboardOf<M>, LeaderboardView>;
  /** The ways on from a finished game. The link to its review goes in among them. */
  NextSteps: (props: { game: Result; review: ReactNode }) => ReactNode;
};
