import { LESSON_MS } from "../../../classes/limits";
import { isDone } from "../../../classes/tasks/effort";
import type { Context } from "../../context";
import { Prisma } from "../../database/generated/client";
import type { Task } from "../../ranked/tasks";
import type { ActivityDefinition } from "../activity";
import type { TeacherRights } from "../rights";
import {
  listOwnTasks,
  readTaskReports,
  withNumbersMissed,
  type OwnTask,
  type TaskReport,
} from "./efforts";
import { listOpenTasks } from "./setting";

/** A task on the projector, with how many have done it and never who. */
export type WallTask = Task & { done: number };

/** The data that pages get about a class's tasks. */
export type TaskData = {
  /**
   * `version` changes when a task is set, changed or deleted. `justSet` is the id of the newest
   * open task, if it was set in the last 45 minutes.
   */
  state: { version: string; justSet: number | null; begunAt: string | null };
  play: null;
  wall: WallTask;
  /** The newest few open tasks. */
  desk: TaskReport[];
  own: OwnTask[];
};

const TASKS_SHOWN: number = 3;

const TASK_ROWS: Prisma.ClassroomSelect = {
  tasks: { omit: { classId: true }, orderBy: { id: "asc" } },
};

/** The task activity: win a number of games in a row, under rules that the teacher chooses. */
export const TASK: ActivityDefinition<TaskData, "task"> = {
  pulseQuery,
  callOf: ({ justSet }) =>
    justSet ? { name: `task ${justSet}`, subpage: `tasks/${justSet}`, message: "task" } : null,
  readWall: readNewestTask,
  readDesk: readOpenTasks,
  readOwn: ({ db }, { playerId, classId }) => listOwnTasks(db, playerId, { classId }),
  noneSince: (moment) => ({ tasks: { none: { setAt: { gt: moment } } } }),
  exported: { ofTaughtClass: TASK_ROWS, ofJoinedClass: TASK_ROWS, ofMembership: {} },
};

/**
 * Returns one row for all of a class's tasks. It has no `play`, since every finished game changes
 * the pulse anyway. The version needs no secret, since it hashes only what members see.
 */
function pulseQuery(now: Date): Prisma.Sql {
  const lessonAgo = new Date(now.getTime() - LESSON_MS);
  return Prisma.sql`
    SELECT
      json_build_object(
        'version', left(md5(string_agg(concat_ws(' ', id, title, "setAt", "dueAt", "closedAt" IS NULL), ',' ORDER BY id)), 12),
        'begunAt', max("setAt") FILTER (WHERE "closedAt" IS NULL),
        'justSet', max(id) FILTER (WHERE "closedAt" IS NULL AND "setAt" > ${lessonAgo}::timestamp)
      ) AS state,
      NULL::json AS play
    FROM "Task"
    WHERE "classId" = class.id
    HAVING count(*) > 0`;
}

/** Reads the newest open task, and counts those who have done it. */
async function readNewestTask({ db }: Context, teacher: TeacherRights): Promise<WallTask | null> {
  const [report] = await readTaskReports(db, teacher, await listOpenTasks(db, teacher, 1));
  if (!report) return null;
  const { members, ...task } = report;
  return { ...task, done: members.filter(isDone).length };
}

/** Reads the class's progress on its newest open tasks, with the numbers missed in the very newest. */
async function readOpenTasks({ db }: Context, teacher: TeacherRights): Promise<TaskReport[]> {
  const tasks = await listOpenTasks(db, teacher, TASKS_SHOWN);
  const [newest, ...others] = await readTaskReports(db, teacher, tasks);
  return newest ? [await withNumbersMissed(db, newest), ...others] : [];
}
