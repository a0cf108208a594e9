import type { Day } from "../../calendar";
import { dueDayOf } from "../../classes/tasks/due-date";
import type { FixedRules } from "../../game/rules";
import { GRADES } from "../../game/tiles/grades";
import { MAX_WINS } from "../../modes/limits";
import type { TaskTerms } from "../../modes/mode";
import { taskIdOf } from "../../modes/modes";
import type { RankedGame } from "../../modes/ranked-game";
import { runOn } from "../../modes/runs";
import type { Queries } from "../database/client";
import type { Prisma, Task as TaskRow } from "../database/generated/client";
import { NO_FIXED_RULES } from "./rows";

/** A task that a class has been set. Its times are in ISO form, since it is sent as JSON. */
export type Task = TaskTerms & {
  id: number;
  classId: number;
  /** Null unless a teacher has changed the title that its rules give it. */
  title: string | null;
  setAt: string;
  dueOn: Day | null;
  /** The end of `dueOn`, by the clock of the teacher who chose it. */
  dueAt: string | null;
  open: boolean;
};

/** A game's task, and the player's wins in a row before that game. */
export type TaskInPlay = Task & { runBefore: number };

/** Turns a row into a task. */
export function toTask(row: TaskRow): Task {
  const { id, classId, subtract, divide, last, heaps, low, high, wins } = row;
  const grade = GRADES.find((each) => each === row.grade);
  return {
    id,
    classId,
    ...(grade ? { grade } : { rules: { subtract, divide, last }, heaps, low, high }),
    wins,
    title: row.title,
    setAt: row.setAt.toISOString(),
    dueOn: dueDayOf(row),
    dueAt: row.dueAt?.toISOString() ?? null,
    open: row.closedAt === null,
  };
}

/** Gives the columns that store a task's terms. */
export function columnsOfTerms(
  terms: TaskTerms,
): FixedRules & Pick<TaskRow, "heaps" | "low" | "high" | "grade" | "wins"> {
  const { wins } = terms;
  if ("grade" in terms) {
    return { ...NO_FIXED_RULES, heaps: 1, low: 0, high: 0, grade: terms.grade, wins };
  }
  const { rules, heaps, low, high } = terms;
  return { ...rules, heaps, low, high, grade: null, wins };
}

/** Matches the tasks of the classes that a player is in. */
export function setFor(playerId: number): Prisma.TaskWhereInput {
  return { classroom: { members: { some: { playerId } } } };
}

/** Matches a task's games. */
export function playedFor({ id }: Task): Prisma.GameWhereInput {
  return { mode: "task", stage: id };
}

/** Reads a task, provided that the player is in its class. */
export async function findOwnTask(
  db: Queries,
  playerId: number,
  id: number,
): Promise<Task | undefined> {
  const row = await db.task.findFirst({ where: { id, ...setFor(playerId) } });
  return row ? toTask(row) : undefined;
}

/** Reads the tasks that some games were played for, leaving out any of a class that the reader neither teaches nor is in. */
export async function readTasksOf(
  db: Queries,
  readerId: number,
  games: RankedGame[],
): Promise<Task[]> {
  const ids = games.flatMap((game) => taskIdOf(game) ?? []);
  if (ids.length === 0) return [];
  const taught = { classroom: { teachers: { some: { playerId: readerId } } } };
  const where = { id: { in: ids }, OR: [setFor(readerId), taught] };
  const rows = await db.task.findMany({ where });
  return rows.map(toTask);
}

/**
 * Reads the task that a game was played for. Undefined if it has none, the task is deleted, or the
 * player has left its class.
 */
export async function readTaskInPlay(
  db: Queries,
  playerId: number,
  game: RankedGame,
): Promise<TaskInPlay | undefined> {
  const id = taskIdOf(game);
  const task = id && (await findOwnTask(db, playerId, id));
  if (!task) return undefined;
  const earlier = await db.game.findMany({
    where: { playerId, id: { lt: game.id }, ...playedFor(task) },
    orderBy: { id: "desc" },
    take: MAX_WINS,
  });
  return { ...task, runBefore: runOn(task.id, earlier.reverse()) };
}
