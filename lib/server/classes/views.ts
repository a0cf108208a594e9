import { TOP } from "../../classes/limits";
import type { MissedPuzzle } from "../../progress/decisions";
import type { Leaderboard } from "../../standings/leaderboards";
import type { Context } from "../context";
import type { LeaderboardRow } from "../standings/leaderboard";
import { readClassName, readTaughtClass, type TaughtClass } from "./classes";
import { readAdmission, type Admission } from "./contest-entries";
import { readResult, type Outstanding, type UncountedRun } from "./contest-results";
import { findOpen, listContests, type Contest } from "./contests";
import { readClassLeaderboard } from "./leaderboards";
import { pulseOf, type Pulse } from "./pulse";
import { readMostMissed, readReport, type MemberReport } from "./report";
import type { ClassRights, Rights, TeacherRights } from "./rights";

// What a class's own page shows. It is plain JSON, so that the page can fetch it again.

/** Which leaderboard the page shows, and which contest, counted from 1, if not the latest. */
export type ViewChoice = { leaderboard: Leaderboard; contest?: number };

/** Some scores, and the viewer's own. In place of a player's id, each has the number of its line. */
export type ScoreTable = { rows: LeaderboardRow[]; own?: LeaderboardRow };

/** One of a class's contests. Only the teacher is told of the runs that don't count. */
export type ContestView = ScoreTable &
  Outstanding & {
    number: number;
    isLatest: boolean;
    startedAt: string;
    open: boolean;
    uncounted: UncountedRun[];
  };

/** What only the teacher sees. */
export type Teaching = { classroom: TaughtClass; members: MemberReport[]; missed: MissedPuzzle[] };

/** A class's page, for one person. */
export type ClassView = {
  pulse: Pulse;
  id: number;
  name: string;
  memberName: string | null;
  contestOpen: boolean;
  /** Null for a teacher who is not a member. */
  admission: Admission | null;
  contest: ContestView | null;
  leaderboard: ScoreTable & { name: Leaderboard };
  teaching: Teaching | null;
};

/** Reads a class's page for its teacher or a member. Null for anyone else, or if it has just been deleted. */
export async function readClassView(
  ctx: Context,
  { teacher, member }: Rights,
  choice: ViewChoice,
): Promise<ClassView | null> {
  const rights = teacher ?? member;
  if (!rights) return null;
  const pulse = await pulseOf(ctx, rights);
  const [name, contests, rows, teaching] = await Promise.all([
    readClassName(ctx.db, rights),
    listContests(ctx.db, rights),
    readClassLeaderboard(ctx, rights, choice.leaderboard),
    teacher && readTeaching(ctx, teacher),
  ]);
  if (!pulse || !name || (teacher && !teaching)) return null;
  const open = findOpen(contests, ctx.now());
  const seesAll = teacher !== null;
  return {
    pulse,
    id: rights.classId,
    name,
    memberName: member?.name ?? null,
    contestOpen: open !== undefined,
    admission: member && (await readAdmission(ctx, member, contests.at(-1))),
    contest: await readContestView(ctx, rights, contests, choice, seesAll),
    leaderboard: { name: choice.leaderboard, ...tableFor(rights, rows, seesAll) },
    teaching,
  };
}

/** Reads the teacher's part of the page. */
async function readTeaching(ctx: Context, teacher: TeacherRights): Promise<Teaching | null> {
  const [classroom, members, missed] = await Promise.all([
    readTaughtClass(ctx.db, teacher),
    readReport(ctx, teacher),
    readMostMissed(ctx.db, teacher),
  ]);
  return classroom && { classroom, members, missed };
}

/** Reads the contest that was chosen, or else the latest. Null if the class has held none. */
async function readContestView(
  ctx: Context,
  rights: ClassRights,
  contests: Contest[],
  choice: ViewChoice,
  seesAll: boolean,
): Promise<ContestView | null> {
  const number = Math.min(choice.contest ?? Infinity, contests.length);
  const contest = contests[number - 1];
  if (!contest) return null;
  const { rows, uncounted, ...awaited } = await readResult(ctx, rights, contest);
  return {
    ...tableFor(rights, rows, seesAll),
    ...awaited,
    number,
    isLatest: number === contests.length,
    startedAt: contest.startedAt.toISOString(),
    open: contest.endsAt > ctx.now(),
    uncounted: seesAll ? uncounted : [],
  };
}

/** Picks the scores that someone may see: all for the teacher, and for a member the best few and their own. */
function tableFor({ playerId }: ClassRights, rows: LeaderboardRow[], seesAll: boolean): ScoreTable {
  const lines = rows.map((row, index) => ({ ...row, playerId: index + 1 }));
  const own = lines[rows.findIndex((row) => row.playerId === playerId)];
  return { rows: seesAll ? lines : lines.slice(0, TOP), own };
}
