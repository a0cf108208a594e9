import { itemAt } from "../lists";
import { MODES } from "../modes/modes";
import { countWins, type Result } from "../modes/ranked-game";
import { leaderboardsOf } from "./leaderboards";

/** A player's figures on one leaderboard, which is given by its stored key. */
export type Standing = { leaderboard: string; score: number; won: number; lost: number };

/**
 * Scores one player's games, which must be in the order started. A leaderboard on which the player
 * has finished no game gets no standing.
 */
export function standingsOf(results: readonly Result[]): Standing[] {
  const standings: Standing[] = [];
  for (const [leaderboard, games] of groupByLeaderboard(results)) {
    const finished = games.filter(({ outcome }) => outcome !== null).length;
    if (finished === 0) continue;
    const { mode } = itemAt(games, 0); // All the games on a leaderboard are of one mode.
    const won = countWins(games);
    standings.push({ leaderboard, score: MODES[mode].score(games), won, lost: finished - won });
  }
  return standings;
}

/** Sorts games under the leaderboards they count on, keeping their order. */
function groupByLeaderboard(results: readonly Result[]): Map<string, Result[]> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    for (const leaderboard of leaderboardsOf(result)) {
      const group = groups.get(leaderboard) ?? [];
      group.push(result);
      groups.set(leaderboard, group);
    }
  }
  return groups;
}
