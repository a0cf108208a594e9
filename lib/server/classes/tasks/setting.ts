import { MAX_TASKS } from "../../../classes/limits";
import { parseTitle } from "../../../classes/names";
import { dueDayOf, parseDue, type TypedDue } from "../../../classes/tasks/due-date";
import type { TaskTerms } from "../../../modes/mode";
import { checkTerms } from "../../../modes/task";
import { isRefusal, refuse, type Reply } from "../../../refusal";
import type { Context } from "../../context";
import { MAX_ID, type Queries } from "../../database/client";
import { lockClass } from "../../database/locks";
import { columnsOfTerms, toTask, type Task } from "../../ranked/tasks";
import type { ClassRights, TeacherRights } from "../rights";

// The same task set twice within this time is taken for a double press, or a retry.
const REPEAT_MS: number = 5 * 60_000;

/** Sets a task for several classes in one transaction, so a refusal sets it for none. */
export async function addTask(
  ctx: Context,
  classes: TeacherRights[],
  terms: TaskTerms,
  typed: TypedDue & { title?: string },
): Promise<Reply> {
  const unfair = checkTerms(terms);
  if (unfair) return unfair;
  const setAt = ctx.now();
  const due = parseDue(typed, setAt);
  if (isRefusal(due)) return due;
  const title = parseTitle(typed.title ?? "");
  if (isRefusal(title)) return title;
  const columns = { ...columnsOfTerms(terms), ...due, title };
  const justSet = { gt: new Date(setAt.getTime() - REPEAT_MS) };
  const repeat = {
    ...columns,
    subtract: { equals: columns.subtract },
    closedAt: null,
    setAt: justSet,
  };
  const classIds = [...new Set(classes.map(({ classId }) => classId))].sort((a, b) => a - b);
  return ctx.db.$transaction(async (tx) => {
    const wanted: number[] = [];
    for (const classId of classIds) {
      if (!(await lockClass(tx, classId))) return refuse("not-found");
      if (await tx.task.count({ where: { classId, ...repeat } })) continue;
      if ((await tx.task.count({ where: { classId } })) >= MAX_TASKS) {
        return refuse("too-many-tasks");
      }
      wanted.push(classId);
    }
    await tx.task.createMany({ data: wanted.map((classId) => ({ classId, ...columns, setAt })) });
    return null;
  });
}

/** Lists a class's tasks, oldest first. */
export async function listTasks(db: Queries, { classId }: TeacherRights): Promise<Task[]> {
  const rows = await db.task.findMany({ where: { classId }, orderBy: { id: "asc" } });
  return rows.map(toTask);
}

/** Lists up to `take` of a class's open tasks, newest first. */
export async function listOpenTasks(
  db: Queries,
  { classId }: TeacherRights,
  take: number,
): Promise<Task[]> {
  const rows = await db.task.findMany({
    where: { classId, closedAt: null },
    orderBy: { id: "desc" },
    take,
  });
  return rows.map(toTask);
}

/** Reads one of a class's tasks. */
export async function findTask(
  db: Queries,
  { classId }: ClassRights,
  id: number,
): Promise<Task | null> {
  if (id > MAX_ID) return null;
  const row = await db.task.findFirst({ where: { id, classId } });
  return row && toTask(row);
}

/** Changes or clears a task's due date. Lateness is worked out on reading, so no game changes. */
export async function changeDue(
  ctx: Context,
  { classId }: TeacherRights,
  id: number,
  typedDue: TypedDue,
): Promise<Reply> {
  const stored = await ctx.db.task.findFirst({ where: { id, classId } });
  // The same day, saved from another time zone or after it has passed, must end when it did.
  if (stored && dueDayOf(stored) === typedDue.due) return null;
  const due = parseDue(typedDue, ctx.now());
  if (isRefusal(due)) return due;
  const { count } = await ctx.db.task.updateMany({ where: { id, classId }, data: due });
  return count === 1 ? null : refuse("not-found");
}

/** Changes a task's title. A blank one brings back the title that its rules give it. */
export async function retitleTask(
  { db }: Context,
  { classId }: TeacherRights,
  id: number,
  typed: string,
): Promise<Reply> {
  const title = parseTitle(typed);
  if (isRefusal(title)) return title;
  const { count } = await db.task.updateMany({ where: { id, classId }, data: { title } });
  return count === 1 ? null : refuse("not-found");
}

/** Closes a task, so that it deals no more games, or opens it again. */
export async function setTaskOpen(
  { db, now }: Context,
  { classId }: TeacherRights,
  id: number,
  open: boolean,
): Promise<Reply> {
  const data = { closedAt: open ? null : now() };
  const { count } = await db.task.updateMany({ where: { id, classId }, data });
  return count === 1 ? null : refuse("not-found");
}

/** Deletes a task. Its games stay with their players. */
export async function removeTask(
  { db }: Context,
  { classId }: TeacherRights,
  id: number,
): Promise<Reply> {
  const { count } = await db.task.deleteMany({ where: { id, classId } });
  return count === 1 ? null : refuse("not-found");
}
