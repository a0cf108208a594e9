import { MODES } from "../ranking/modes";
import { countWins, type Result } from "../ranking/ranked-game";
import { leaderboardsOf } from "./leaderboards";

/** A player's figures on one leaderboard, which is given by its stored key. */
export type Standing = { leaderboard: string; score: number; won: number; lost: number };

/** Scores one player's games, in the order started, on each leaderboard where one has finished. */
export function standingsOf(results: readonly Result[]): Standing[] {
  return Array.from(groupByLeaderboard(results), ([leaderboard, games]) => {
    const won = countWins(games);
    const lost = games.filter(({ outcome }) => outcome !== null).length - won;
    return { leaderboard, score: MODES[games[0]!.mode].score(games), won, lost };
  }).filter(({ won, lost }) => won + lost > 0);
}

/** Sorts games under the leaderboards they count on, keeping their order. */
function groupByLeaderboard(results: readonly Result[]): Map<string, Result[]> {
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    for (const leaderboard of leaderboardsOf(result)) {
      if (!groups.has(leaderboard)) groups.set(leaderboard, []);
      groups.get(leaderboard)!.push(result);
    }
  }
  return groups;
}
