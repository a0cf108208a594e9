import type { Query } from "@/lib/query";
import type { MemberReport } from "@/lib/server/classes/report";

/**
 * A column of the teacher's table and downloads: its heading in the CSV, and the value that it
 * sorts by.
 */
export type Column = { label: string; value: (member: MemberReport) => string | number | null };

/** A column's name in `?sort=`. */
export type ColumnKey = "name" | "winning" | "games" | "ladder" | "today" | "sprint" | "last";

/** The column that the table is sorted by, and which way. */
export type Order = { key: ColumnKey; ascending: boolean };

/**
 * The columns. Scripts depend on the CSV's labels and their order, so never change or translate
 * them.
 */
export const COLUMNS: Record<ColumnKey, Column> = {
  name: { label: "Name", value: ({ name }) => name },
  winning: { label: "Winning moves found", value: ({ share }) => share },
  games: { label: "Games", value: ({ games }) => games },
  ladder: { label: "Ladder level", value: ({ levelsPassed }) => levelsPassed },
  today: { label: "Today's set", value: ({ today }) => today?.won ?? null },
  sprint: { label: "Best sprint", value: ({ bestSprint }) => bestSprint },
  last: { label: "Last played", value: ({ lastPlayed }) => lastPlayed },
};

/** The columns' keys, in order. */
export const COLUMN_KEYS = Object.keys(COLUMNS) as ColumnKey[];

/** The order of a table that nobody has sorted. */
export const BY_NAME: Order = { key: "name", ascending: true };

/** Reads the table's sort order from `?sort=` and `?order=`. */
export function orderIn(query: Query): Order {
  const key = COLUMN_KEYS.find((candidate) => candidate === query.sort) ?? BY_NAME.key;
  return { key, ascending: query.order !== "down" };
}

/** Sorts members by a column, breaking ties by name. Empty cells come last in either direction. */
export function sortMembers(
  members: MemberReport[],
  { key, ascending }: Order,
  locale: string,
): MemberReport[] {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  const { value } = COLUMNS[key];
  return members.toSorted((a, b) => {
    const one = String(value(a) ?? "");
    const other = String(value(b) ?? "");
    if (one === other) return compare(a.name, b.name);
    if (one === "") return 1;
    if (other === "") return -1;
    return ascending ? compare(one, other) : compare(other, one);
  });
}
