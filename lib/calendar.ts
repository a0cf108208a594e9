import { range } from "./range";

/** A UTC date, as YYYY-MM-DD. */
export type Day = string;

/** The length of a day. */
export const DAY_MS: number = 86_400_000;

/** Gives the UTC date of a moment. */
export function dayOf(moment: Date): Day {
  return moment.toISOString().slice(0, 10);
}

/** Gives the moment at which a day begins. */
export function startOf(day: Day): Date {
  return new Date(`${day}T00:00:00Z`);
}

/** Counts the days since 1 January 1970. */
export function dayNumber(day: Day): number {
  return startOf(day).getTime() / DAY_MS;
}

/** Gives the day so many days later, or earlier if negative. */
export function addDays(day: Day, days: number): Day {
  return dayOf(new Date((dayNumber(day) + days) * DAY_MS));
}

/** Gives the Monday that begins a day's week. */
export function mondayOf(day: Day): Day {
  const daysSinceSunday = startOf(day).getUTCDay();
  const daysSinceMonday = (daysSinceSunday + 6) % 7;
  return addDays(day, -daysSinceMonday);
}

/** The server's time, and when its day ends, both in milliseconds. */
export type DayEnd = { serverNow: number; endsAt: number };

/** Says when the day of a moment ends. */
export function endOfDay(now: Date): DayEnd {
  return { serverNow: now.getTime(), endsAt: startOf(addDays(dayOf(now), 1)).getTime() };
}

/** Gives the first day of a day's month. */
export function firstOfMonth(day: Day): Day {
  return `${day.slice(0, -2)}01`;
}

/** Lists the weeks of a day's month, each from Monday to Sunday, with null for another month's days. */
export function weeksOfMonth(day: Day): (Day | null)[][] {
  const first = firstOfMonth(day);
  const weeks = range(0, 5).map((week) =>
    range(0, 6).map((weekday) => {
      const each = addDays(mondayOf(first), 7 * week + weekday);
      return firstOfMonth(each) === first ? each : null;
    }),
  );
  return weeks.filter((week) => week.some(Boolean));
}
