import { dayOf } from "../../calendar";
import type { Totals } from "../../progress/days";
import { mostMissed } from "../../progress/decisions";
import type { Standing } from "../../standings/standing";
import type { Context } from "../context";
import { Prisma } from "../database/generated/client";
import { sum, summarise, type Progress } from "../progress/progress";
import { readEach, readRecentPlay } from "../progress/recent";
import { readPupils, type Pupil } from "./members";

/** A pupil, and how they have got on since they joined. */
export type PupilReport = Pupil & {
  progress: Progress;
  games: number;
  today?: Totals;
  lastPlayed: Date | null;
};

/** A class's pupils, and the numbers that they miss most between them. */
export type ClassReport = { pupils: PupilReport[]; missed: Progress["missed"] };

// Standings hold a player's whole past, so these are counted from the play itself. The ladder level is the exception.
const TALLIES_SINCE: Prisma.Sql = Prisma.sql`
  SELECT CASE mode WHEN 'daily' THEN 'day:' || day ELSE mode::text END AS leaderboard, 0 AS score,
    (count(*) FILTER (WHERE outcome = 'won'))::int AS won, (count(*) FILTER (WHERE outcome <> 'won'))::int AS lost
  FROM "Game" WHERE "playerId" = scope."playerId" AND "finishedAt" >= since AND "startedAt" >= since GROUP BY 1
  UNION ALL SELECT board, score, 0, 0 FROM "Standing" WHERE "playerId" = scope."playerId" AND board = 'ladder'
  UNION ALL SELECT 'sprint', max(score), sum(score)::int, sum(length(answers) - score)::int FROM "Sprint"
    WHERE "playerId" = scope."playerId" AND "startedAt" >= since AND ruling IN ('ranked', 'contest') HAVING count(*) > 0`;

/** Reads how a class is getting on, or just one pupil of it, in five statements whatever its size. */
export async function readReport(
  { db, now }: Context,
  classId: number,
  only?: number,
): Promise<ClassReport> {
  const [pupils, today] = [await readPupils(db, classId, only), dayOf(now())];
  const [recent, tallies] = await Promise.all([
    readRecentPlay(db, pupils),
    readEach<Standing>(db, pupils, TALLIES_SINCE),
  ]);
  return {
    pupils: pupils.map((pupil, n) => {
      const progress = summarise(recent[n]!, tallies[n]!, today);
      const { classic, ladder, daily, duel } = progress.totals;
      const { won, lost } = sum([classic, ladder, daily, duel]);
      return {
        ...pupil,
        progress,
        games: won + lost,
        today: progress.days[today],
        lastPlayed: recent[n]!.lastPlayed,
      };
    }),
    missed: mostMissed(
      recent.flatMap(({ misses }) => misses),
      6,
    ),
  };
}
