import type { Leaderboard } from "@/lib/standings/leaderboards";

/** A leaderboard's name, how it is scored, and the words of its table. */
export type LeaderboardView = {
  label: string;
  scoring: string;
  /** A sentence that says how to get on it, for when nobody has. */
  howToEnter: string;
  /** The headings that replace "Won" and "Lost". */
  totals?: [string, string];
};

/** How each leaderboard is presented. */
export const LEADERBOARD_VIEWS: Record<Leaderboard, LeaderboardView> = {
  classic: {
    label: "Classic",
    scoring: "the most wins in any 50 classic games in a row, so it never falls",
    howToEnter: "An account and one finished classic game put you on this leaderboard.",
  },
  ladder: {
    label: "Ladder",
    scoring: "the number of ladder levels that you have passed",
    howToEnter: "An account and one finished ladder game put you on this leaderboard.",
  },
  today: {
    label: "Daily set",
    scoring: "your wins in the daily set of five; the day is the UTC date",
    howToEnter: "An account and one finished game of the daily set put you on this leaderboard.",
  },
  week: {
    label: "Week",
    scoring: "the sum of your scores in the daily sets from Monday to Sunday",
    howToEnter:
      "An account and one finished game of a daily set this week put you on this leaderboard.",
  },
  sprint: {
    label: "Sprint",
    scoring:
      "your best sprint from Monday to Sunday; Right and Wrong add up all of that week's runs",
    howToEnter: "An account and one timed sprint this week put you on this leaderboard.",
    totals: ["Right", "Wrong"],
  },
};
