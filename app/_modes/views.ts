import type { Mode } from "@/lib/ranking/ranked-game";
import type { Leaderboard } from "@/lib/standings/leaderboards";
import { classic } from "./classic";
import { daily } from "./daily";
import { ladder } from "./ladder";
import { task } from "./task";
import type { LeaderboardView, ModeView } from "./view";

/** How each ranked mode is presented. */
export const VIEWS: { [M in Mode]: ModeView<M> } = { classic, ladder, daily, task };

const SPRINT: LeaderboardView = {
  label: "Sprint",
  scoring: "your best sprint from Monday to Sunday; Right and Wrong add up all of that week's runs",
  howToEnter: "An account and one timed sprint this week put you on this leaderboard.",
  totals: ["Right", "Wrong"],
};

const MODE_LEADERBOARDS = Object.values(VIEWS).map(({ leaderboards }) => leaderboards);

/** How each leaderboard is presented: those of every mode, and the sprint's. */
export const LEADERBOARD_VIEWS: Record<Leaderboard, LeaderboardView> = Object.assign(
  {},
  ...MODE_LEADERBOARDS,
  { sprint: SPRINT },
);
