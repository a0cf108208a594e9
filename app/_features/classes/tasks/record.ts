import { describeDay, describeVariant } from "@/app/_features/board/words/phrases";
import { describeStarts } from "@/app/_features/board/words/starts";
import type { Words } from "@/app/_ui/words/words";
import { EFFORT_STATES } from "@/lib/classes/tasks/effort";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { readEfforts } from "@/lib/server/classes/tasks/efforts";
import { listTasks } from "@/lib/server/classes/tasks/setting";
import { context } from "@/lib/server/context";
import type { Task } from "@/lib/server/ranked/tasks";
import type { WallClock } from "@/lib/wall-clock";
import {
  dayOn,
  type ActivityRecord,
  type HistoryList,
  type Sheet,
  type Workbook,
} from "../results/activity-record";
import { describeGoal, titleTask } from "./words";

/** The tasks' sheet in the workbook, and their list on the history page. */
export const TASK_RECORD: ActivityRecord = { sheet, history };

/** Builds the tasks sheet: a row for each member, and a column of progress for each task. */
async function sheet({ words, teacher, members, clock }: Workbook): Promise<Sheet | null> {
  const { t } = words;
  const tasks = await listTasks(context().db, teacher);
  if (tasks.length === 0) return null;
  const effortIn = await readEfforts(context().db, teacher, tasks);
  const headings = tasks.map((task, index) => nameTask(words, task, index + 1, clock));
  const labels = new Map(
    EFFORT_STATES.map((state) => [state, t(`classes.workbook.states.${state}`)]),
  );
  const lines = members.map(({ id, name }) => [
    name,
    ...tasks.map((task) => labels.get(effortIn(task, id).state) ?? null),
  ]);
  return {
    sheet: t("classes.workbook.sheets.tasks"),
    table: [[t("classes.columns.name"), ...headings], ...lines],
  };
}

/** Lists every task that a class has been set. */
async function history(words: Words, teacher: TeacherRights): Promise<HistoryList> {
  const { t } = words;
  const tasks = await listTasks(context().db, teacher);
  const entries = tasks.map((task) => ({
    subpage: `tasks/${task.id}`,
    title: titleTask(t, task),
    text: `${describeVariant(words, task)} ${describeStarts(t, task)}`,
    began: task.setAt,
    open: task.open,
  }));
  return { title: t("classes.history.tasks"), entries };
}

/** Writes the heading of a task's column. */
function nameTask(words: Words, task: Task, number: number, clock: WallClock): string {
  const { t } = words;
  const sentences = [
    t("classes.workbook.task", {
      number,
      day: dayOn(words, clock, task.setAt),
      title: titleTask(t, task),
    }),
    `${describeGoal(t, task)}.`,
    describeVariant(words, task),
    describeStarts(t, task),
  ];
  if (task.dueOn) {
    sentences.push(t("classes.workbook.dueOn", { day: describeDay(words, task.dueOn) }));
  }
  return sentences.join(" ");
}
