import { z } from "zod";
import type { Day } from "../calendar";
import { asciiDigits } from "../digits";

/** Why a link's day has no set to show. */
export type DayProblem = "not-a-date" | "future" | "too-early";

/** The day from which the sets are numbered. */
export const FIRST_DAY: Day = "1970-01-01";

const MAX_TYPED: number = 40;
// The year comes first, so any separator will do. A sentence may have left its full stop on the end.
const YEAR_MONTH_DAY: RegExp = /^(\d{4})\D(\d\d?)\D(\d\d?)\.?$/;

/** Reads the day that a link asks for. With none, it is today. */
export function parseAskedDay(asked: unknown, today: Day): { day: Day } | { problem: DayProblem } {
  if (asked === undefined || asked === "") return { day: today };
  const day = typeof asked === "string" && asked.length <= MAX_TYPED ? readDate(asked) : undefined;
  if (!day) return { problem: "not-a-date" };
  if (day > today) return { problem: "future" };
  return day < FIRST_DAY ? { problem: "too-early" } : { day };
}

/** Reads a date that is written year first, if the calendar has it. */
function readDate(typed: string): Day | undefined {
  const parts = YEAR_MONTH_DAY.exec(asciiDigits(typed.normalize("NFKC")).trim())?.slice(1) ?? [];
  const padded = parts.map((part) => part.padStart(2, "0"));
  return z.iso.date().safeParse(padded.join("-")).data;
}
