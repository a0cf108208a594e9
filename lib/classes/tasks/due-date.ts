import { z } from "zod";
import { addDays, dayOf } from "../../calendar";
import { refuse, type Reply } from "../../refusal";
import { lastMomentOf, wallClockIn } from "../../wall-clock";
import { MAX_DUE_DAYS } from "../limits";

/** A date as a date field sends it, which is blank for none, and the sender's time zone. */
export type TypedDue = { due: string; zone: string };

/** Turns a due date into the last moment of that day where the teacher is. Null if there is none. */
export function parseDue({ due, zone }: TypedDue, now: Date): Reply<Date | null> {
  if (due === "") return null;
  if (!z.iso.date().safeParse(due).success) return refuse("due-date");
  const clock = wallClockIn(zone);
  const today = dayOf(clock.read(now));
  if (due < today) return refuse("due-past");
  if (due > addDays(today, MAX_DUE_DAYS)) return refuse("due-date");
  return lastMomentOf(due, clock);
}
