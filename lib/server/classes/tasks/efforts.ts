import { effortOf, isDone, type Effort, type Tries } from "../../../classes/tasks/effort";
import { decisionsIn, mostMissed, type MissedPuzzle } from "../../../progress/decisions";
import type { Queries } from "../../database/client";
import type { Game as GameRow } from "../../database/generated/client";
import { toGame } from "../../ranked/rows";
import { setFor, toTask, type Task } from "../../ranked/tasks";
import type { MemberRights, TeacherRights } from "../rights";

// Progress on a task is never stored. It is worked out from the games whose mode is "task" and
// whose `stage` is the task's id, so changing a due date rewrites nothing, and deleting a task
// leaves its games.

/** A task, and the viewer's progress on it. */
export type OwnTask = Task & { effort: Effort };

/** A member's progress on a task. `missed` is filled in only for a member who is stuck. */
export type MemberEffort = Effort & { id: number; name: string; missed: MissedPuzzle[] };

/** A task, and each member's progress on it. */
export type TaskReport = Task & { members: MemberEffort[] };

/** Looks up a member's progress on a task. */
type EffortLookUp = (task: Task, memberId: number) => Effort;

/** One member's games in one task. */
type TriesRow = Tries & { taskId: number; memberId: number };

const LOSSES_JUDGED: number = 5;
const NUMBERS_SHOWN: number = 3;

/** Lists a player's unfinished open tasks, newest first. The newest is included even if done. */
export async function listOwnTasks(
  db: Queries,
  playerId: number,
  classId?: number,
): Promise<OwnTask[]> {
  const rows = await db.task.findMany({
    where: { ...setFor(playerId), ...(classId && { classId }), closedAt: null },
    orderBy: { id: "desc" },
  });
  const tasks = await withOwnEfforts(db, rows.map(toTask), playerId);
  return tasks.filter(({ effort }, index) => index === 0 || !isDone(effort));
}

/** Returns a task with the member's own progress on it. */
export async function readOwnTask(
  db: Queries,
  { playerId }: MemberRights,
  task: Task,
): Promise<OwnTask> {
  const [tries] = await readTries(db, [task], playerId);
  return { ...task, effort: effortOf(task, tries) };
}

/** Reads every member's progress on some tasks, from game outcomes alone, without replaying any. */
export async function readEfforts(
  db: Queries,
  { classId }: TeacherRights,
  tasks: Task[],
): Promise<EffortLookUp> {
  const ofClass = tasks.filter((task) => task.classId === classId);
  const rows = await readTries(db, ofClass, null);
  const tries = new Map(rows.map((row) => [`${row.taskId} ${row.memberId}`, row]));
  return (task, memberId) => effortOf(task, tries.get(`${task.id} ${memberId}`));
}

/** Reads a report for each task, with every member's name and progress. */
export async function readTaskReports(
  db: Queries,
  teacher: TeacherRights,
  tasks: Task[],
): Promise<TaskReport[]> {
  if (tasks.length === 0) return [];
  const where = { classId: teacher.classId };
  const [members, effortIn] = await Promise.all([
    db.member.findMany({ where, select: { id: true, name: true }, orderBy: { name: "asc" } }),
    readEfforts(db, teacher, tasks),
  ]);
  return tasks.map((task) => ({
    ...task,
    members: members.map((member) => ({ ...member, ...effortIn(task, member.id), missed: [] })),
  }));
}

/** Adds to a report the positions that each stuck member got wrong in their latest losses. */
export async function withNumbersMissed(db: Queries, report: TaskReport): Promise<TaskReport> {
  const stuckIds = report.members.filter(({ state }) => state === "stuck").map(({ id }) => id);
  if (stuckIds.length === 0) return report;
  // Returns the latest lost games of each of those members, oldest first.
  const losses = await db.$queryRaw<(GameRow & { memberId: number })[]>`
    SELECT member.id AS "memberId", game.*
    FROM "Member" AS member,
    LATERAL (
      SELECT *
      FROM "Game"
      WHERE "playerId" = member."playerId" AND mode = 'task' AND stage = ${report.id} AND outcome <> 'won'
      ORDER BY id DESC
      LIMIT ${LOSSES_JUDGED}
    ) AS game
    WHERE member.id = ANY(${stuckIds}::int[])
    ORDER BY game.id`;
  const members = report.members.map((member) => {
    const games = losses.filter(({ memberId }) => memberId === member.id).map(toGame);
    const misses = games.flatMap((game) => decisionsIn(game, true)).filter(({ right }) => !right);
    return { ...member, missed: mostMissed(misses, NUMBERS_SHOWN) };
  });
  return { ...report, members };
}

/** Returns the tasks with one player's progress on each. */
async function withOwnEfforts(db: Queries, tasks: Task[], playerId: number): Promise<OwnTask[]> {
  const rows = await readTries(db, tasks, playerId);
  return tasks.map((task) => {
    const tries = rows.find(({ taskId }) => taskId === task.id);
    return { ...task, effort: effortOf(task, tries) };
  });
}

/** Reads each member's results in each task that they have begun. `playerId` limits it to one. */
async function readTries(db: Queries, tasks: Task[], playerId: number | null): Promise<TriesRow[]> {
  if (tasks.length === 0) return [];
  return db.$queryRaw`
    SELECT task.id AS "taskId", member.id AS "memberId", max(game."finishedAt") AS "lastAt",
      coalesce(string_agg((game.outcome = 'won')::int::text, '' ORDER BY game.id), '') AS results
    FROM "Task" AS task
    JOIN "Member" AS member ON member."classId" = task."classId"
    JOIN "Game" AS game ON game."playerId" = member."playerId"
      AND game.mode = 'task' AND game.stage = task.id
    WHERE task.id = ANY(${tasks.map(({ id }) => id)}::int[])
      AND (${playerId}::int IS NULL OR member."playerId" = ${playerId}::int)
    GROUP BY task.id, member.id`;
}
