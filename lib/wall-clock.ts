import { dayOf, startOf, type Day } from "./calendar";

/** A time zone's clock. `read` gives the date whose UTC fields are what that clock shows at a moment. */
export type WallClock = { zone: string; read: (moment: Date) => Date };

const MAX_ZONE_LENGTH: number = 64;
// Every zone differs from UTC by a whole number of these.
const QUARTER_HOUR_MS: number = 15 * 60_000;

/** Gives the clock of a time zone such as "Europe/Berlin", or UTC's if there is no such zone. */
export function wallClockIn(zone: string | null): WallClock {
  const format = formatIn(zone && zone.length <= MAX_ZONE_LENGTH ? zone : "UTC");
  return {
    zone: format.resolvedOptions().timeZone,
    read: (moment) => new Date(`${format.format(moment).replace(" ", "T")}Z`),
  };
}

/** Gives the last millisecond of a day in a clock's time zone, allowing for daylight saving. */
export function lastMomentOf(day: Day, clock: WallClock): Date {
  let moment = startOf(day).getTime();
  while (dayOf(clock.read(new Date(moment))) <= day) moment += QUARTER_HOUR_MS;
  return new Date(moment - 1);
}

/** Makes a format that writes a zone's time as "2027-03-10 12:00:00", which is the Swedish way. */
function formatIn(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("sv-SE", { timeZone, dateStyle: "short", timeStyle: "medium" });
  } catch {
    return formatIn("UTC");
  }
}
