import type { Day } from "../../calendar";
import { itemAt } from "../../lists";
import { summarise, type Progress } from "../../progress/progress";
import type { Queries } from "../database/client";
import { readStandings } from "../standings/leaderboard";
import { readRecentPlay } from "./recent";

/** Reads a player's progress from their latest play and their standings. */
export async function readProgress(db: Queries, playerId: number, today: Day): Promise<Progress> {
  const [recent, standings] = await Promise.all([
    readRecentPlay(db, [{ playerId, since: new Date(0) }]),
    readStandings(db, playerId, ["classic", "ladder", "today", "sprint"], today),
  ]);
  return summarise(itemAt(recent, 0), standings, today);
}
