import { TOP } from "../../classes/limits";
import type { Totals } from "../../progress/days";
import type { MissedPuzzle } from "../../progress/decisions";
import type { Leaderboard } from "../../scores/leaderboards";
import type { Context } from "../context";
import type { LeaderboardRow } from "../scores/leaderboard";
import { readDesks, readOwns, type Desks, type Owns, type States } from "./activities";
import { readTaughtClass, type TaughtClass } from "./classes";
import { listContests, type Contest } from "./contest/contests";
import { readResult, type Outstanding, type UncountedRun } from "./contest/results";
import { readClassLeaderboard } from "./leaderboards";
import type { Pulse } from "./pulse";
import { readMostMissed, readReport, type MemberReport } from "./report";
import type { ClassRights, Rights, TeacherRights } from "./rights";
import { readStaff, type Staff } from "./teachers";
import { listUnused } from "./unused";

// What a class's own page shows. It is plain JSON, so that news can carry it.

/** Which leaderboard the page shows, and which contest, counted from 1, if not the latest. */
export type ViewChoice = { leaderboard: Leaderboard; contest?: number };

/**
 * One line of a class's scores. It has no player's id, and has totals only if the viewer may see
 * them.
 */
export type ScoreLine = Pick<LeaderboardRow, "rank" | "name" | "score"> &
  Partial<Totals> & { isOwn: boolean };

/** The top of some scores, and the viewer's own line if that is further down. */
export type ScoreTable = { rows: ScoreLine[]; own?: ScoreLine };

/** One of a class's contests. Only the teacher is told of the runs that don't count. */
export type ContestView = ScoreTable &
  Outstanding & {
    number: number;
    isLatest: boolean;
    startedAt: string;
    open: boolean;
    noLives: boolean;
    uncounted: UncountedRun[];
  };

/** What only the teacher sees. */
export type Teaching = {
  classroom: TaughtClass;
  members: MemberReport[];
  missed: MissedPuzzle[];
  staff: Staff;
  desks: Desks;
  /** Whether nobody has used the class for a year. */
  unused: boolean;
};

/** A class's page, for one person. */
export type ClassView = {
  activities: States;
  id: number;
  name: string;
  memberName: string | null;
  /** Null for a teacher who is not a member. */
  own: Owns | null;
  contest: ContestView | null;
  leaderboard: ScoreTable & { name: Leaderboard };
  teaching: Teaching | null;
};

/**
 * Reads a class's page for its teacher or a member. Null for anyone else, or if it has just been
 * deleted.
 */
export async function readClassView(
  ctx: Context,
  { teacher, member }: Rights,
  choice: ViewChoice,
  { name, activities }: Pick<Pulse, "name" | "activities">,
): Promise<ClassView | null> {
  const rights = teacher ?? member;
  if (!rights) return null;
  const [contests, rows, teaching] = await Promise.all([
    activities.contest ? listContests(ctx.db, rights) : [],
    readClassLeaderboard(ctx, rights, choice.leaderboard),
    teacher && readTeaching(ctx, teacher),
  ]);
  if (teacher && !teaching) return null;
  const seesAll = teacher !== null;
  return {
    activities,
    id: rights.classId,
    name,
    memberName: member?.name ?? null,
    own: member && (await readOwns(ctx, member, activities)),
    contest: await readContestView(ctx, rights, contests, choice, seesAll),
    leaderboard: { name: choice.leaderboard, ...leaderboardFor(rights, rows, seesAll) },
    teaching,
  };
}

/** Reads the teacher's part of the page. */
async function readTeaching(ctx: Context, teacher: TeacherRights): Promise<Teaching | null> {
  const [classroom, staff, unusedIds, members, missed, desks] = await Promise.all([
    readTaughtClass(ctx, teacher),
    readStaff(ctx, teacher),
    listUnused(ctx, [teacher.classId]),
    readReport(ctx, teacher),
    readMostMissed(ctx.db, teacher),
    readDesks(ctx, teacher),
  ]);
  if (!classroom || !staff) return null;
  return {
    classroom,
    members,
    missed,
    staff,
    desks,
    unused: unusedIds.includes(classroom.id),
  };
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
    ...tableFor(linesFor(rights, rows), seesAll),
    ...awaited,
    number,
    isLatest: number === contests.length,
    startedAt: contest.startedAt.toISOString(),
    open: contest.endsAt > ctx.now(),
    noLives: contest.noLives,
    uncounted: seesAll ? uncounted : [],
  };
}

/**
 * Returns the part of a leaderboard that the viewer may see. Only teachers get wins and losses,
 * because those include play outside the class.
 */
function leaderboardFor(rights: ClassRights, rows: LeaderboardRow[], seesAll: boolean): ScoreTable {
  const lines = linesFor(rights, rows);
  const scoresAlone = lines.map(({ rank, name, score, isOwn }) => ({ rank, name, score, isOwn }));
  return tableFor(seesAll ? lines : scoresAlone, seesAll);
}

/** Takes the players' ids out of some rows, and marks the viewer's own. */
function linesFor(viewer: ClassRights, rows: LeaderboardRow[]): ScoreLine[] {
  return rows.map(({ playerId, rank, name, score, won, lost }) => {
    const isOwn = playerId === viewer.playerId;
    return { rank, name, score, won, lost, isOwn };
  });
}

/**
 * Picks the lines that someone may see: all for a teacher, and for a member the best few and their
 * own.
 */
function tableFor(lines: ScoreLine[], seesAll: boolean): ScoreTable {
  if (seesAll) return { rows: lines };
  return { rows: lines.slice(0, TOP), own: lines.slice(TOP).find(({ isOwn }) => isOwn) };
}
