import { describeRules } from "@/app/_features/board/words/phrases";
import { describeStarts } from "@/app/_features/board/words/starts";
import type { Words } from "@/app/_ui/words/words";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { readEfforts } from "@/lib/server/classes/tasks/efforts";
import { listTasks } from "@/lib/server/classes/tasks/setting";
import { listTournaments, readPoints } from "@/lib/server/classes/tournaments/store";
import { context } from "@/lib/server/context";
import type { Task } from "@/lib/server/ranked/tasks";
import type { WallClock } from "@/lib/wall-clock";
import { titleTask } from "../tasks/words";
import type { Value } from "./sheet";

/** A sheet's name, and its rows, the first of which is its headings. */
type Sheet = { sheet: string; table: Value[][] };

/** A member, in the order of the sheet's rows. */
type Member = { id: number; name: string };

/** Lays out a sheet of the class's tasks and one of its tournaments, leaving out either if it has had none. */
export async function lessonSheets(
  words: Words,
  teacher: TeacherRights,
  members: Member[],
  clock: WallClock,
): Promise<Sheet[]> {
  const { t } = words;
  const sheets = [
    {
      sheet: t("classes.workbook.sheets.tasks"),
      table: await layOutTasks(words, teacher, members, clock),
    },
    {
      sheet: t("classes.workbook.sheets.tournaments"),
      table: await layOutTournaments(words, teacher, members, clock),
    },
  ];
  return sheets.filter(({ table: [headings = []] }) => headings.length > 1);
}

/** Gives a row for each member, with a column for how they stand with each task. */
async function layOutTasks(
  words: Words,
  teacher: TeacherRights,
  members: Member[],
  clock: WallClock,
): Promise<Value[][]> {
  const { t } = words;
  const tasks = await listTasks(context().db, teacher);
  const effortIn = await readEfforts(context().db, teacher, tasks);
  const headings = tasks.map((task, index) => nameTask(words, task, index + 1, clock));
  const lines = members.map(({ id, name }) => [
    name,
    ...tasks.map((task) => t(`classes.workbook.states.${effortIn(task, id).state}`)),
  ]);
  return [[t("classes.columns.name"), ...headings], ...lines];
}

/** Gives a row for each member, with a column for their points in each tournament that they entered. */
async function layOutTournaments(
  words: Words,
  teacher: TeacherRights,
  members: Member[],
  clock: WallClock,
): Promise<Value[][]> {
  const { t } = words;
  const tournaments = await listTournaments(context(), teacher);
  const points: Map<number, number>[] = [];
  for (const tournament of tournaments) points.push(await readPoints(context().db, tournament));
  const headings = tournaments.map(({ preset, startedAt }, index) =>
    t("classes.workbook.tournament", {
      number: index + 1,
      day: dayOn(words, clock, startedAt),
      rules: t(`board.presets.${preset}`),
    }),
  );
  const lines = members.map(({ id, name }) => [
    name,
    ...points.map((column) => column.get(id) ?? null),
  ]);
  return [[t("classes.columns.name"), ...headings], ...lines];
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
    describeRules(words, task.rules, task.heaps),
    describeStarts(t, task),
  ];
  if (task.dueAt) {
    sentences.push(t("classes.workbook.dueOn", { day: dayOn(words, clock, task.dueAt) }));
  }
  return sentences.join(" ");
}

/** Writes the date that a clock showed at a moment. */
function dayOn({ format }: Words, clock: WallClock, moment: string): string {
  return format.dateTime(clock.read(new Date(moment)), { dateStyle: "medium", timeZone: "UTC" });
}
