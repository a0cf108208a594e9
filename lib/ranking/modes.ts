import { coinToss, perfectPlay, type Opponent } from "../game/opponents";
import { mondayOf, type Day } from "./calendar";
import { bestStretch, STRETCH } from "./classic";
import { levelsPassed } from "./ladder";
import { countWins, type Mode, type Result } from "./ranked-game";

/** The leaderboards that a player can look at. */
export type Tab = (typeof TABS)[number];

/** A player's figures on one board. */
export type Tally = { board: string; score: number; won: number; lost: number };

/** What sets one mode apart: whom it is played against, where it counts, and how. */
type ModeData = { opponent: Opponent; tabs: Tab[]; score: (results: readonly Result[]) => number };

/** The leaderboards, in the order shown. */
export const TABS = ["classic", "ladder", "today", "week"] as const;

/** Every ranked mode. */
export const MODES: Record<Mode, ModeData> = {
  classic: { opponent: coinToss, tabs: ["classic"], score: bestStretch },
  ladder: { opponent: perfectPlay, tabs: ["ladder"], score: levelsPassed },
  daily: { opponent: perfectPlay, tabs: ["today", "week"], score: countWins },
};

/**
 * A result can only change a score together with this many games of its mode on either side:
 * a stretch has 50 games, a week 35 and a run 3. So a finish never reads a whole history.
 */
export const REACH: number = STRETCH - 1;

/** Gives the key under which a leaderboard is stored on a given day. */
export function boardKey(tab: Tab, day: Day): string {
  if (tab === "today") return `day:${day}`;
  return tab === "week" ? `week:${mondayOf(day)}` : tab;
}

/** Lists the boards that a game counts on, its main one first. */
export function boardsOf({ mode, day }: Result): string[] {
  return MODES[mode].tabs.map((tab) => boardKey(tab, day ?? ""));
}

/** Scores one player's games, given in the order started, on each board where one has finished. */
export function tallyBoards(results: readonly Result[]): Tally[] {
  return Array.from(groupByBoard(results), ([board, games]) => {
    const won = countWins(games);
    const lost = games.filter(({ outcome }) => outcome !== null).length - won;
    return { board, score: MODES[games[0]!.mode].score(games), won, lost };
  }).filter(({ won, lost }) => won + lost > 0);
}

/** Sorts games under the boards they count on, keeping their order. */
function groupByBoard(results: readonly Result[]): Map<string, Result[]> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    for (const board of boardsOf(result)) {
      if (!groups.has(board)) groups.set(board, []);
      groups.get(board)!.push(result);
    }
  }
  return groups;
}
