import { counted, describeDay } from "@/app/_words/phrases";
import { dayOf } from "@/lib/calendar";
import type { PupilReport } from "@/lib/server/classes/report";

/** What a cell of the table shows: a figure, and a few words under it. */
export type Figure = { figure: string | number; note?: string };

/** A column of the teacher's table and spreadsheet: what it sorts by, and what the table shows if not that. */
export type Column = {
  label: string;
  value: (pupil: PupilReport) => string | number | null | undefined;
  shown?: (pupil: PupilReport) => Figure | undefined;
};

/** The columns, by the names that `?sort=` takes. */
export const COLUMNS = {
  name: { label: "Name", value: ({ name }) => name },
  winning: {
    label: "Winning moves found",
    value: ({ progress }) => progress.shares.at(-1),
    shown: ({ progress: { shares, decisions } }) =>
      decisions > 0
        ? { figure: `${shares.at(-1)}%`, note: `of ${counted(decisions, "decision")}` }
        : undefined,
  },
  games: { label: "Games", value: ({ games }) => games },
  ladder: { label: "Ladder level", value: ({ progress }) => progress.levelsPassed },
  today: {
    label: "Today's set",
    value: ({ today }) => today?.won,
    shown: ({ today }) =>
      today && { figure: `${today.won} won`, note: `of ${today.won + today.lost} played` },
  },
  sprint: { label: "Best sprint", value: ({ progress }) => progress.bestSprint },
  last: {
    label: "Last played",
    value: ({ lastPlayed }) => lastPlayed && formatMinute(lastPlayed),
    shown: ({ lastPlayed }) =>
      lastPlayed
        ? {
            figure: describeDay(dayOf(lastPlayed)),
            note: `${formatMinute(lastPlayed).slice(-5)} UTC`,
          }
        : undefined,
  },
} satisfies Record<string, Column>;

/** Sorts pupils by a column, and ties by name. Those with nothing in it come last either way. */
export function sortPupils(
  pupils: PupilReport[],
  { value }: Column,
  ascending: boolean,
): PupilReport[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return pupils.toSorted((a, b) => {
    const one = String(value(a) ?? "");
    const other = String(value(b) ?? "");
    if (one === other) return compare(a.name, b.name);
    if (one === "") return 1;
    if (other === "") return -1;
    return ascending ? compare(one, other) : compare(other, one);
  });
}

/** Writes a moment in UTC, as spreadsheets read it: "2027-03-10 12:00". */
export function formatMinute(moment: Date): string {
  return moment.toISOString().slice(0, 16).replace("T", " ");
}
