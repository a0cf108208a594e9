import { TOP } from "../../classes/limits";
import { isDone } from "../../classes/tasks/effort";
import type { MissedPuzzle } from "../../progress/decisions";
import type { Leaderboard } from "../../scores/leaderboards";
import type { Context } from "../context";
import type { Task } from "../ranked/tasks";
import type { LeaderboardRow } from "../scores/leaderboard";
import { readTaughtClass, type TaughtClass } from "./classes";
import { listContests } from "./contest/contests";
import { readResult, type Outstanding } from "./contest/results";
import { readClassLeaderboard } from "./leaderboards";
import { PODIUM_MS, readRecentTournament } from "./lesson";
import { listNames } from "./members";
import { pulseOf, type Pulse } from "./pulse";
import { readMostMissed } from "./report";
import type { TeacherRights } from "./rights";
import { readTaskReports } from "./tasks/efforts";
import { listOpenTasks } from "./tasks/setting";
import type { TournamentReport } from "./tournaments/views";

/** A score on the wall. */
export type WallScore = Pick<LeaderboardRow, "rank" | "name" | "score">;

/** A contest on the wall. Its times are the server's, in milliseconds. */
export type WallContest = Outstanding & {
  id: number;
  open: boolean;
  noLives: boolean;
  endsAt: number;
  readAt: number;
  scores: WallScore[];
  finished: number;
};

/** A task on the wall, with how many have done it and never who. */
export type WallTask = Task & { done: number };

/** All that the projector can show of a class, as plain JSON. */
export type Screen = {
  pulse: Pulse;
  classroom: TaughtClass;
  names: string[];
  top: WallScore[];
  missed: MissedPuzzle[];
  contest: WallContest | null;
  task: WallTask | null;
  tournament: TournamentReport | null;
};

/** Reads the projector's screen. Null if the class has been deleted. */
export async function readScreen(
  ctx: Context,
  teacher: TeacherRights,
  leaderboard: Leaderboard,
): Promise<Screen | null> {
  const pulse = await pulseOf(ctx, teacher);
  const [classroom, names, rows, missed, contest, task, tournament] = await Promise.all([
    readTaughtClass(ctx, teacher),
    listNames(ctx.db, teacher),
    readClassLeaderboard(ctx, teacher, leaderboard),
    readMostMissed(ctx.db, teacher),
    readRecentContest(ctx, teacher),
    readNewestTask(ctx, teacher),
    readRecentTournament(ctx, teacher),
  ]);
  if (!pulse || !classroom) return null;
  const top = forTheWall(rows).slice(0, TOP);
  const scored = tournament?.placings.filter(({ score }) => score > 0) ?? [];
  const onTheWall = tournament && { ...tournament, placings: scored };
  return { pulse, classroom, names, top, missed, contest, task, tournament: onTheWall };
}

/** Reads the newest open task, and counts those who have done it. */
async function readNewestTask({ db }: Context, teacher: TeacherRights): Promise<WallTask | null> {
  const [report] = await readTaskReports(db, teacher, await listOpenTasks(db, teacher, 1));
  if (!report) return null;
  const { members, ...task } = report;
  return { ...task, done: members.filter(isDone).length };
}

/** Reads the latest contest, if it is open or has only just ended. */
async function readRecentContest(
  ctx: Context,
  teacher: TeacherRights,
): Promise<WallContest | null> {
  const readAt = ctx.now().getTime();
  const latest = (await listContests(ctx.db, teacher)).at(-1);
  if (!latest || readAt - latest.endsAt.getTime() >= PODIUM_MS) return null;
  const { rows, uncounted, ...awaited } = await readResult(ctx, teacher, latest);
  const endsAt = latest.endsAt.getTime();
  const finished = rows.length + uncounted.length;
  const scores = forTheWall(rows);
  const { id, noLives } = latest;
  return { id, noLives, open: endsAt > readAt, endsAt, readAt, scores, finished, ...awaited };
}

/** Picks the scores that are fit for the wall, where nobody is shown with nothing. */
function forTheWall(rows: LeaderboardRow[]): WallScore[] {
  const scored = rows.filter(({ score }) => score > 0);
  return scored.map(({ rank, name, score }) => ({ rank, name, score }));
}
