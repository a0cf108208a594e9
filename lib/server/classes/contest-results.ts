import { ruleOn, type Ruling } from "../../sprint/run";
import type { Context } from "../context";
import type { LeaderboardRow } from "../standings/leaderboard";
import type { Contest } from "./contests";
import { rankScores, type Score } from "./leaderboards";
import type { ClassRights } from "./rights";

/** A contest with its scores, best first, and how many pupils are in mid-run. */
export type ContestResult = Contest & { rows: LeaderboardRow[]; playing: number };

/** A pupil's entry in a contest. Until its answers are in, it has no ruling and no score. */
type ContestEntry = Score & { contestId: number; startedAt: Date; ruling: Ruling | null };

/** Reads the results of some of a class's contests. Someone who has left the class is in none. */
export async function readResults(
  { db, now }: Context,
  { classId }: ClassRights,
  contests: Contest[],
): Promise<ContestResult[]> {
  const ids = contests.map(({ id }) => id);
  // Returns the entries of those who have been in the class since they entered, in order of joining.
  const entries = await db.$queryRaw<ContestEntry[]>`
    SELECT run."contestId", run."startedAt", run.ruling, member."playerId", member.name,
      run.score, run.score AS won, length(run.answers) - run.score AS lost
    FROM "Sprint" AS run
    JOIN "Member" AS member ON member."playerId" = run."playerId" AND member."joinedAt" <= run."startedAt"
    WHERE member."classId" = ${classId} AND run."contestId" = ANY(${ids}::int[])
    ORDER BY member.id`;
  return contests.map((contest) => {
    const own = entries.filter(({ contestId }) => contestId === contest.id);
    const rows = rankScores(own.filter(({ ruling }) => ruling === "contest"));
    const playing = own.filter((entry) => isInMidRun(entry, now())).length;
    return { ...contest, rows, playing };
  });
}

/** Says whether an entry's answers may yet arrive in time. */
function isInMidRun({ ruling, startedAt }: ContestEntry, now: Date): boolean {
  return ruling === null && ruleOn(0, now.getTime() - startedAt.getTime()) !== "late";
}
