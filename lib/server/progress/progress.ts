import type { Day } from "../../calendar";
import { MODES, MODES_OFF_LEADERBOARDS } from "../../modes/modes";
import type { Mode } from "../../modes/ranked-game";
import { summarise, type Progress } from "../../progress/progress";
import type { Standing } from "../../scores/standing";
import type { Ruling } from "../../sprint/run";
import type { Queries } from "../database/client";
import { readStandings } from "../scores/leaderboard";
import { readRecentPlay } from "./recent";

const ALL_TIME: Date = new Date(0);

/** Reads a player's progress from their latest play and their standings. */
export async function readProgress(db: Queries, playerId: number, today: Day): Promise<Progress> {
  const [plays, standings, contests, tasks] = await Promise.all([
    readRecentPlay(db, playerId, ALL_TIME),
    readStandings(db, playerId, ["classic", "ladder", "today", "sprint"], today),
    // Contests and tasks are on no leaderboard, so no standing has them.
    countRuns(db, playerId, ALL_TIME, ["contest"]),
    countGames(db, playerId, ALL_TIME, MODES_OFF_LEADERBOARDS),
  ]);
  return summarise(plays, [...standings, ...contests, ...tasks], today);
}

/**
 * Reads a player's progress, counting only games and sprints started since a moment. The ladder
 * level is the exception: it counts all their games.
 */
export async function readProgressSince(
  db: Queries,
  playerId: number,
  since: Date,
  today: Day,
): Promise<Progress> {
  const [plays, games, runs, ladder] = await Promise.all([
    readRecentPlay(db, playerId, since),
    countGames(db, playerId, since, Object.keys(MODES) as Mode[]),
    countRuns(db, playerId, since, ["ranked", "contest"]),
    readStandings(db, playerId, ["ladder"], today),
  ]);
  const level = ladder.map((standing) => ({ ...standing, won: 0, lost: 0 }));
  return summarise(plays, [...games, ...runs, ...level], today);
}

/** Returns wins and losses in the form of standings: one for each daily set, and for each other mode. */
function countGames(
  db: Queries,
  playerId: number,
  since: Date,
  modes: Mode[],
): Promise<Standing[]> {
  return db.$queryRaw`
    SELECT CASE mode WHEN 'daily' THEN 'day:' || day ELSE mode::text END AS leaderboard,
      0 AS score,
      (count(*) FILTER (WHERE outcome = 'won'))::int AS won,
      (count(*) FILTER (WHERE outcome <> 'won'))::int AS lost
    FROM "Game"
    WHERE "playerId" = ${playerId} AND mode = ANY(${modes}::"Mode"[])
      AND "finishedAt" >= ${since}::timestamp AND "startedAt" >= ${since}::timestamp
    GROUP BY leaderboard`;
}

/**
 * Returns the best score and all the answers of some sprints as one standing, or none if there are
 * no runs. Its score is null if none of them had lives.
 */
function countRuns(
  db: Queries,
  playerId: number,
  since: Date,
  rulings: Ruling[],
): Promise<Standing[]> {
  return db.$queryRaw`
    SELECT 'sprint' AS leaderboard,
      max(score) FILTER (WHERE NOT "noLives") AS score,
      sum(length(answers) - wrong)::int AS won,
      sum(wrong)::int AS lost
    FROM "Sprint", coalesce(mistakes, length(answers) - score) AS wrong
    WHERE "playerId" = ${playerId} AND ruling = ANY(${rulings}::"Ruling"[]) AND "startedAt" >= ${since}::timestamp
    HAVING count(*) > 0`;
}
