import { counted, describeDay } from "@/app/_words/phrases";
import { dayOf } from "@/lib/calendar";
import type { PupilReport } from "@/lib/server/classes/report";

/** A column of the teacher's table and spreadsheet: what it sorts by, and what the table shows if not that. */
export type Column = {
  label: string;
  value: (pupil: PupilReport) => string | number | null | undefined;
  shown?: (pupil: PupilReport) => [figure: string, note?: string];
};

/** The columns, by the names that `?sort=` takes. */
export const COLUMNS: Record<string, Column> = {
  name: { label: "Name", value: ({ name }) => name },
  winning: {
    label: "Winning moves found",
    value: ({ progress }) => progress.shares.at(-1),
    shown: ({ progress }) => [
      `${progress.shares.at(-1)}%`,
      `of ${counted(progress.decisions, "decision")}`,
    ],
  },
  games: { label: "Games", value: ({ games }) => games },
  ladder: { label: "Ladder level", value: ({ progress }) => progress.levelsPassed },
  today: {
    label: "Today's set",
    value: ({ today }) => today?.won,
    shown: ({ today }) => [`${today!.won} won`, `of ${today!.won + today!.lost} played`],
  },
  sprint: { label: "Best sprint", value: ({ progress }) => progress.bestSprint },
  last: {
    label: "Last played",
    value: ({ lastPlayed }) => lastPlayed && formatMinute(lastPlayed),
    shown: ({ lastPlayed }) => [
      describeDay(dayOf(lastPlayed!)),
      `${formatMinute(lastPlayed!).slice(-5)} UTC`,
    ],
  },
};

/** Sorts pupils by a column, and ties by name. Those with nothing in it come last either way. */
export function sortPupils(
  pupils: PupilReport[],
  { value }: Column,
  ascending: boolean,
): PupilReport[] {
  const { compare } = new Intl.Collator("en", { numeric: true });
  return pupils.toSorted((a, b) => {
    const [one, other] = [String(value(a) ?? ""), String(value(b) ?? "")];
    return (
      Number(!one) - Number(!other) ||
      compare(one, other) * (ascending ? 1 : -1) ||
      compare(a.name, b.name)
    );
  });
}

/** Writes a moment in UTC, as spreadsheets read it: "2027-03-10 12:00". */
export function formatMinute(moment: Date): string {
  return moment.toISOString().slice(0, 16).replace("T", " ");
}
