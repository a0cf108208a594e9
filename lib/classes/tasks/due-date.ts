import { z } from "zod";
import { addDays, dayOf, type Day } from "../../calendar";
import { refuse, type Reply } from "../../refusal";
import { lastMomentOf, wallClockIn } from "../../wall-clock";
import { MAX_DUE_DAYS } from "../limits";

/** A date as a date field sends it, which is blank for none, and the sender's time zone. */
export type TypedDue = { due: string; zone: string };

/** A due date, and the last moment of that day where the teacher was. Both are null for none. */
export type Due = { dueOn: Day | null; dueAt: Date | null };

// Taking this from the end of a day gives that day in UTC, in every zone from Hawaii to New Zealand.
const BACK_INTO_THE_DAY_MS: number = 10 * 3_600_000;

/** Gives a task's due date. Version 0.3 stored only its last moment, so then it is worked out. */
export function dueDayOf({ dueOn, dueAt }: Due): Day | null {
  return dueOn ?? (dueAt && dayOf(new Date(dueAt.getTime() - BACK_INTO_THE_DAY_MS)));
}

/** Checks a typed due date, and finds when it ends. */
export function parseDue({ due, zone }: TypedDue, now: Date): Reply<Due> {
  if (due === "") return { dueOn: null, dueAt: null };
  if (!z.iso.date().safeParse(due).success) return refuse("due-date");
  const clock = wallClockIn(zone);
  const today = dayOf(clock.read(now));
  if (due < today) return refuse("due-past");
  if (due > addDays(today, MAX_DUE_DAYS)) return refuse("due-date");
  return { dueOn: due, dueAt: lastMomentOf(due, clock) };
}
