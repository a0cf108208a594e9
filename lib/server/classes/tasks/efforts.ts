import { TASKS_LISTED } from "../../../classes/limits";
import { effortOf, isDone, type Effort, type Tries } from "../../../classes/tasks/effort";
import { itemAt } from "../../../lists";
import { decisionsIn, missesIn, mostMissed, type MissedPuzzle } from "../../../progress/decisions";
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

/** One member's games, by their task's id. Null if they have played none. */
type TriesRow = { memberId: number; tries: Record<number, Tries> | null };

const LOSSES_JUDGED: number = 5;
const NUMBERS_SHOWN: number = 3;

/**
 * Lists a player's open tasks, newest first. Without `all`, it gives only enough for the top of a page:
 * the newest task, and the next few that are still to do.
 */
export async function listOwnTasks(
  db: Queries,
  playerId: number,
  { classId, all }: { classId?: number; all?: boolean } = {},
): Promise<OwnTask[]> {
  const rows = await db.task.findMany({
    where: { ...setFor(playerId), ...(classId && { classId }), closedAt: null },
    orderBy: { id: "desc" },
  });
  const tasks = await withOwnEfforts(db, rows.map(toTask), playerId);
  if (all) return tasks;
  const toDo = tasks.filter(({ effort }, index) => index === 0 || !isDone(effort));
  return toDo.slice(0, TASKS_LISTED + 2);
}

/** Returns a task with the member's own progress on it. */
export async function readOwnTask(
  db: Queries,
  { playerId }: MemberRights,
  task: Task,
): Promise<OwnTask> {
  return itemAt(await withOwnEfforts(db, [task], playerId), 0);
}

/** Reads every member's progress on some tasks, from game outcomes alone, without replaying any. */
export async function readEfforts(
  db: Queries,
  { classId }: TeacherRights,
  tasks: Task[],
): Promise<EffortLookUp> {
  const ofClass = tasks.filter((task) => task.classId === classId);
  const rows = await readTries(db, ofClass, null);
  const tries = new Map(rows.map((row) => [row.memberId, row.tries]));
  return (task, memberId) => effortOf(task, tries.get(memberId)?.[task.id]);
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
    const misses = missesIn(games.flatMap((game) => decisionsIn(game, true)));
    return { ...member, missed: mostMissed(misses, NUMBERS_SHOWN) };
  });
  return { ...report, members };
}

/** Returns the tasks with one player's progress on each. */
async function withOwnEfforts(db: Queries, tasks: Task[], playerId: number): Promise<OwnTask[]> {
  const rows = await readTries(db, tasks, playerId);
  return tasks.map((task) => ({ ...task, effort: effortOf(task, rows[0]?.tries?.[task.id]) }));
}

/** Reads each member's results in each task that they have begun. `playerId` limits it to one. */
async function readTries(db: Queries, tasks: Task[], playerId: number | null): Promise<TriesRow[]> {
  if (tasks.length === 0) return [];
  // Games are looked up member by member, so that the cost doesn't grow with the rest of the site.
  return db.$queryRaw`
    SELECT member.id AS "memberId",
      (
        SELECT json_object_agg(stage, json_build_object('results', results, 'lastAt', "lastAt"))
        FROM (
          SELECT stage, max(1000 * extract(epoch FROM "finishedAt"))::bigint AS "lastAt",
            coalesce(string_agg((outcome = 'won')::int::text, '' ORDER BY id), '') AS results
          FROM "Game"
          WHERE "playerId" = member."playerId" AND mode = 'task' AND stage = ANY(${tasks.map(({ id }) => id)}::int[])
          GROUP BY stage
        ) AS played
      ) AS tries
    FROM "Member" AS member
    WHERE member."classId" = ANY(${tasks.map(({ classId }) => classId)}::int[])
      AND (${playerId}::int IS NULL OR member."playerId" = ${playerId}::int)`;
}
