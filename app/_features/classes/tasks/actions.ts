"use server";

import { z } from "zod";
import { rowId, text, ticked } from "@/app/_transport/actions/fields";
import { redirectWithNotice, redraw, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { MAX_CLASSES } from "@/lib/classes/limits";
import { PRESET_NAMES, PRESETS } from "@/lib/game/presets";
import { DIVISORS, MAX_HEAPS, SUBTRACTIONS } from "@/lib/game/rules";
import type { TaskTerms } from "@/lib/modes/mode";
import { parseNumber } from "@/lib/practice/numbers";
import {
  addTask,
  changeDue,
  removeTask,
  retitleTask,
  setTaskOpen,
} from "@/lib/server/classes/tasks/setting";
import { context } from "@/lib/server/context";
import { aTeacherOfAll, theTeacher } from "../callers";

const MAX_TYPED: number = 64;

const typed = z.string().max(MAX_TYPED);
// Text that isn't a number becomes NaN, so that the later check can say which field is wrong.
const typedNumber = typed.transform((value) => parseNumber(value.normalize("NFKC").trim()));
const due = z.object({ classId: rowId, due: typed.default(""), zone: typed.default("UTC") });
const newTask = due.extend({
  also: z.array(rowId).max(MAX_CLASSES).default([]),
  title: text.default(""),
  preset: z.enum([...PRESET_NAMES, "other"]),
  subtract: z
    .array(z.coerce.number().pipe(z.literal(SUBTRACTIONS)))
    .max(SUBTRACTIONS.length)
    .default([]),
  divide: z.coerce.number().pipe(z.literal(DIVISORS)).default(2),
  last: z.enum(["wins", "loses"]).default("wins"),
  heaps: z.coerce.number().int().min(1).max(MAX_HEAPS).default(1),
  // A grade of tiles has its own range of starts.
  low: typedNumber.default(NaN),
  high: typedNumber.default(NaN),
  wins: typedNumber,
});
const onTask = z.object({ classId: rowId, id: rowId });
const newDue = due.extend({ id: rowId });
const newTitle = onTask.extend({ title: text });
const opening = onTask.extend({ open: z.stringbool() });
const removal = onTask.extend({ sure: ticked });

/** Sets a task for a class, and for any others that were ticked, and opens the class's page. */
export async function setTask(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aTeacherOfAll, newTask, form, async (input, classes) => {
    const refusal = await addTask(context(), classes, termsIn(input), input);
    if (refusal) return refusal;
    redirectWithNotice(`/classes/${input.classId}`, "task-set");
  });
}

/** Changes a task's title. */
export async function renameTask(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, newTitle, form, async ({ id, title }, teacher) => {
    const refusal = await retitleTask(context(), teacher, id, title);
    return refusal ?? redraw();
  });
}

/** Changes a task's due date. */
export async function changeDueDate(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, newDue, form, async (input, teacher) => {
    const refusal = await changeDue(context(), teacher, input.id, input);
    return refusal ?? redraw("due-changed");
  });
}

/** Closes a task, or opens it again. */
export async function openOrCloseTask(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, opening, form, async ({ id, open }, teacher) => {
    const refusal = await setTaskOpen(context(), teacher, id, open);
    return refusal ?? redraw();
  });
}

/** Deletes a task. */
export async function deleteTask(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, removal, form, async ({ id }, teacher) => {
    const refusal = await removeTask(context(), teacher, id);
    if (refusal) return refusal;
    redirectWithNotice(`/classes/${teacher.classId}`, "task-deleted");
  });
}

/** Takes a task's terms from its form. */
function termsIn(input: z.infer<typeof newTask>): TaskTerms {
  const { preset, divide, last, heaps, low, high, wins } = input;
  if (preset !== "other") return { ...PRESETS[preset], low, high, wins };
  const subtract = SUBTRACTIONS.filter((amount) => amount === 1 || input.subtract.includes(amount));
  return { rules: { subtract, divide, last }, heaps, low, high, wins };
}
