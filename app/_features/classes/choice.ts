import { chosenLeaderboard } from "@/app/_features/scores/leaderboard-tabs";
import { parseId, type Query } from "@/lib/query";
import type { ViewChoice } from "@/lib/server/classes/views";

/** Reads which leaderboard and contest an address asks a class's page to show. */
export function viewChoiceIn(query: Query): ViewChoice {
  return { leaderboard: chosenLeaderboard(query), contest: parseId(query.contest) };
}
