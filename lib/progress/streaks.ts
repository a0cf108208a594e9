import { addDays, type Day } from "../calendar";

/** Counts complete days in a row, ending today or, while today is still open, yesterday. */
export function streakOf(completeDays: ReadonlySet<Day>, today: Day): number {
  const end = completeDays.has(today) ? today : addDays(today, -1);
  let streak = 0;
  while (completeDays.has(addDays(end, -streak))) streak++;
  return streak;
}

/** Counts the most complete days that there have ever been in a row. */
export function longestStreak(completeDays: ReadonlySet<Day>): number {
  const ends = [...completeDays].filter((day) => !completeDays.has(addDays(day, 1)));
  return Math.max(0, ...ends.map((day) => streakOf(completeDays, day)));
}
