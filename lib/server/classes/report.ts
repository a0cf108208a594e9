import { dayOf } from "../../calendar";
import { itemAt } from "../../lists";
import { addTotals, type Totals } from "../../progress/days";
import { mostMissed, type MissedPuzzle } from "../../progress/decisions";
import { MISSES_SHOWN, summarise, type Progress } from "../../progress/progress";
import type { Standing } from "../../standings/standing";
import type { Context } from "../context";
import { Prisma } from "../database/generated/client";
import { readEach, readRecentPlay } from "../progress/recent";
import { readPupils, type Pupil } from "./members";
import type { TeacherRights } from "./rights";

/** A pupil, and how they have got on since they joined. */
export type PupilReport = Pupil & {
  progress: Progress;
  games: number;
  today?: Totals;
  lastPlayed: Date | null;
};

/** A class's pupils, and the numbers that they miss most between them. */
export type ClassReport = { pupils: PupilReport[]; missed: MissedPuzzle[] };

/**
 * Returns the standings that a pupil would have from their play since joining alone. The ladder
 * level is the exception, and is their real one.
 */
const STANDINGS_SINCE: Prisma.Sql = Prisma.sql`
  SELECT CASE mode WHEN 'daily' THEN 'day:' || day ELSE mode::text END AS leaderboard,
    0 AS score,
    (count(*) FILTER (WHERE outcome = 'won'))::int AS won,
    (count(*) FILTER (WHERE outcome <> 'won'))::int AS lost
  FROM "Game"
  WHERE "playerId" = scope."playerId" AND "finishedAt" >= since AND "startedAt" >= since
  GROUP BY leaderboard
  UNION ALL
  SELECT board, score, 0, 0 FROM "Standing" WHERE "playerId" = scope."playerId" AND board = 'ladder'
  UNION ALL
  SELECT 'sprint', max(score), sum(score)::int, sum(length(answers) - score)::int
  FROM "Sprint"
  WHERE "playerId" = scope."playerId" AND "startedAt" >= since AND ruling IN ('ranked', 'contest')
  HAVING count(*) > 0`;

/** Reads how a class is getting on, or just one pupil of it, in five statements whatever its size. */
export async function readReport(
  { db, now }: Context,
  teacher: TeacherRights,
  only?: number,
): Promise<ClassReport> {
  const today = dayOf(now());
  const pupils = await readPupils(db, teacher, only);
  const [recent, standings] = await Promise.all([
    readRecentPlay(db, pupils),
    readEach<Standing>(db, pupils, STANDINGS_SINCE),
  ]);
  const reports = pupils.map((pupil, n) => {
    const play = itemAt(recent, n);
    const progress = summarise(play, itemAt(standings, n), today);
    const { classic, ladder, daily, duel } = progress.totals;
    const { won, lost } = addTotals([classic, ladder, daily, duel]);
    const { lastPlayed } = play;
    return { ...pupil, progress, games: won + lost, today: progress.days[today], lastPlayed };
  });
  const misses = recent.flatMap((play) => play.misses);
  return { pupils: reports, missed: mostMissed(misses, MISSES_SHOWN) };
}
