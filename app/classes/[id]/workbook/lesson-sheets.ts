import { describeStarts, titleTask } from "@/app/_tasks/words";
import { describeRules } from "@/app/_words/phrases";
import { PRESET_LABELS } from "@/app/_words/presets";
import { dayOf } from "@/lib/calendar";
import type { Effort } from "@/lib/classes/effort";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { readEfforts } from "@/lib/server/classes/tasks/efforts";
import { listTasks } from "@/lib/server/classes/tasks/setting";
import { listTournaments, readField } from "@/lib/server/classes/tournaments/store";
import { context } from "@/lib/server/context";
import type { Task } from "@/lib/server/games/tasks";
import type { WallClock } from "@/lib/wall-clock";
import type { Value } from "../sheet";

/** A sheet's name, and its rows, the first of which is its headings. */
type Sheet = { sheet: string; table: Value[][] };

/** A member, in the order of the sheet's rows. */
type Member = { id: number; name: string };

const STATES: Record<Effort["state"], string> = {
  "not-begun": "Not begun",
  working: "Begun",
  stuck: "Stuck",
  done: "Done",
  late: "Done late",
};

/** Lays out a sheet of the class's tasks and one of its tournaments, leaving out either if it has had none. */
export async function lessonSheets(
  teacher: TeacherRights,
  members: Member[],
  clock: WallClock,
): Promise<Sheet[]> {
  const sheets = [
    { sheet: "Tasks", table: await layOutTasks(teacher, members, clock) },
    { sheet: "Tournaments", table: await layOutTournaments(teacher, members, clock) },
  ];
  return sheets.filter(({ table: [headings = []] }) => headings.length > 1);
}

/** Gives a row for each member, with a column for how they stand with each task. */
async function layOutTasks(
  teacher: TeacherRights,
  members: Member[],
  clock: WallClock,
): Promise<Value[][]> {
  const tasks = await listTasks(context().db, teacher);
  const effortIn = await readEfforts(context().db, teacher, tasks);
  const headings = tasks.map((task, index) => nameTask(task, index + 1, clock));
  const lines = members.map(({ id, name }) => [
    name,
    ...tasks.map((task) => STATES[effortIn(task, id).state]),
  ]);
  return [["Name", ...headings], ...lines];
}

/** Gives a row for each member, with a column for their points in each tournament that they entered. */
async function layOutTournaments(
  teacher: TeacherRights,
  members: Member[],
  clock: WallClock,
): Promise<Value[][]> {
  const tournaments = await listTournaments(context(), teacher);
  const points: Map<number, number>[] = [];
  for (const tournament of tournaments) {
    const { entrants } = await readField(context().db, tournament);
    points.push(new Map(entrants.map((entrant) => [entrant.id, entrant.points])));
  }
  const headings = tournaments.map(
    ({ preset, startedAt }, index) =>
      `Tournament ${index + 1} (${dayOn(clock, startedAt)}): ${PRESET_LABELS[preset]}, points`,
  );
  const lines = members.map(({ id, name }) => [
    name,
    ...points.map((column) => column.get(id) ?? null),
  ]);
  return [["Name", ...headings], ...lines];
}

/** Writes the heading of a task's column. */
function nameTask(task: Task, number: number, clock: WallClock): string {
  const sentences = [
    `Task ${number} (${dayOn(clock, task.setAt)}): ${titleTask(task)}.`,
    describeRules(task.rules, task.heaps),
    describeStarts(task),
  ];
  if (task.dueAt) sentences.push(`It is due on ${dayOn(clock, task.dueAt)}.`);
  return sentences.join(" ");
}

/** Writes the date that a clock showed at a moment. */
function dayOn(clock: WallClock, moment: string): string {
  return dayOf(clock.read(new Date(moment)));
}
