import { FILLING_MS } from "../../classes/limits";
import type { Context } from "../context";
import type { TeacherRights } from "./rights";
import { readTaskReports, withNumbersMissed, type TaskReport } from "./tasks/efforts";
import { listOpenTasks } from "./tasks/setting";
import { findTournament } from "./tournaments/store";
import { readTournamentReport, type TournamentReport } from "./tournaments/views";

/** What is going on in a class, for the top of its teacher's page. */
export type Lesson = {
  /** The newest of its open tasks. */
  tasks: TaskReport[];
  /** Its tournament, if that is open or has only just ended. */
  tournament: TournamentReport | null;
  /** Whether it has nobody yet, or has only just been joined or opened for joining. */
  isFilling: boolean;
};

/** How long a contest or a tournament stays on show after it has ended. */
export const PODIUM_MS: number = 3_600_000;

const TASKS_SHOWN: number = 3;

/** Reads what is going on in a class. */
export async function readLesson(ctx: Context, teacher: TeacherRights): Promise<Lesson> {
  const [tasks, tournament, isFilling] = await Promise.all([
    readOpenTasks(ctx, teacher),
    readRecentTournament(ctx, teacher),
    isStillFilling(ctx, teacher),
  ]);
  return { tasks, tournament, isFilling };
}

/** Reads the latest tournament, if it is open or has only just ended. */
export async function readRecentTournament(
  ctx: Context,
  teacher: TeacherRights,
): Promise<TournamentReport | null> {
  const latest = await findTournament(ctx, teacher);
  if (!latest || ctx.now().getTime() - Date.parse(latest.endsAt) >= PODIUM_MS) return null;
  return readTournamentReport(ctx.db, teacher, latest);
}

/** Reads how the class stands with its newest open tasks. */
async function readOpenTasks({ db }: Context, teacher: TeacherRights): Promise<TaskReport[]> {
  const tasks = await listOpenTasks(db, teacher, TASKS_SHOWN);
  const reports = await readTaskReports(db, teacher, tasks);
  return Promise.all(reports.map((report) => withNumbersMissed(db, report)));
}

/** Says whether pupils are likely to be wanting the class's code. */
async function isStillFilling({ db, now }: Context, { classId }: TeacherRights): Promise<boolean> {
  const lately = { gt: new Date(now().getTime() - FILLING_MS) };
  const signs = [
    { openedAt: lately },
    { members: { none: {} } },
    { members: { some: { joinedAt: lately } } },
  ];
  const count = await db.classroom.count({ where: { id: classId, OR: signs } });
  return count > 0;
}
