import { CONTEST_LATE_MS, LATE_MS, type Ruling } from "../../../sprint/run";
import type { Context } from "../../context";
import type { Queries } from "../../database/client";
import type { LeaderboardRow } from "../../scores/leaderboard";
import { rankScores, type Score } from "../leaderboards";
import type { ClassRights, TeacherRights } from "../rights";
import type { Contest } from "./contests";

/** A run that came in, but doesn't count: too late, or faster than a person could answer. */
export type UncountedRun = { name: string; score: number; ruling: "late" | "fast" };

/** The runs that have not arrived but can still count: whose they are, and how many are in play. */
export type Outstanding = { awaited: string[]; playing: number };

/** A contest's scores, best first, the runs that don't count, and those that have not come in. */
export type ContestResult = Outstanding & { rows: LeaderboardRow[]; uncounted: UncountedRun[] };

/** One member's answered runs, each under its contest's id. */
export type MemberRuns = { memberId: number; runs: Record<number, [score: number, Ruling]> };

/** A member's entry in a contest. Until its answers are in, it has no ruling and no score. */
type ContestEntry = Score & { startedAt: Date; ruling: Ruling | null };

/** Reads the result of one of a class's contests. Someone who has left the class is not in it. */
export async function readResult(
  { db, now }: Context,
  { classId }: ClassRights,
  contest: Contest,
): Promise<ContestResult> {
  // Returns the entries of those who have been in the class since they entered, in order of
  // joining.
  const entries = await db.$queryRaw<ContestEntry[]>`
    SELECT run."startedAt", run.ruling, member."playerId", member.name,
      run.score, length(run.answers) - wrong AS won, wrong AS lost
    FROM "Sprint" AS run
    JOIN "Member" AS member ON member."playerId" = run."playerId" AND member."joinedAt" <= run."startedAt",
      coalesce(run.mistakes, length(run.answers) - run.score) AS wrong
    WHERE member."classId" = ${classId} AND run."contestId" = ${contest.id}
    ORDER BY member.id`;
  const unanswered = entries.filter(({ ruling }) => ruling === null);
  const playing = unanswered.filter((entry) => sinceDealt(entry, now()) <= LATE_MS).length;
  const awaited = unanswered.filter((entry) => sinceDealt(entry, now()) <= CONTEST_LATE_MS);
  return {
    rows: rankScores(entries.filter(({ ruling }) => ruling === "contest")),
    uncounted: entries.flatMap(({ name, score, ruling }) =>
      ruling === "late" || ruling === "fast" ? { name, score, ruling } : [],
    ),
    playing,
    awaited: awaited.map(({ name }) => name),
  };
}

/**
 * Returns a row for each member who has answered any of a class's contests, with all of their runs.
 */
export function readAllRuns(db: Queries, { classId }: TeacherRights): Promise<MemberRuns[]> {
  return db.$queryRaw`
    SELECT member.id AS "memberId", json_object_agg(contest.id, json_build_array(run.score, run.ruling)) AS runs
    FROM "Contest" AS contest
    JOIN "Sprint" AS run ON run."contestId" = contest.id AND run.ruling IS NOT NULL
    JOIN "Member" AS member ON member."classId" = contest."classId" AND member."playerId" = run."playerId"
    WHERE contest."classId" = ${classId} AND member."joinedAt" <= run."startedAt"
    GROUP BY member.id`;
}

/** Gives how many milliseconds ago an entry was dealt. */
function sinceDealt({ startedAt }: ContestEntry, now: Date): number {
  return now.getTime() - startedAt.getTime();
}
