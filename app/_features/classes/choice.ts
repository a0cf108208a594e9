import { chosenLeaderboard } from "@/app/_features/scores/leaderboard-tabs";
import { parseId, type Query } from "@/lib/query";
import type { ViewChoice } from "@/lib/server/classes/views";

/** Reads from the query which leaderboard and contest a class's page should show. */
export function viewChoiceIn(query: Query): ViewChoice {
  return { leaderboard: chosenLeaderboard(query), contest: parseId(query.contest) };
}
