import type { Words } from "@/app/_ui/words/words";
import type { TeacherRights } from "@/lib/server/classes/rights";
import type { WallClock } from "@/lib/wall-clock";
import type { Results, Value } from "./sheet";

/** A sheet's name, and its rows, the first of which is its headings. */
export type Sheet = { sheet: string; table: Value[][] };

/** The inputs to a sheet: the class's results, and the teacher's language, rights and time zone. */
export type Workbook = Results & { words: Words; teacher: TeacherRights; clock: WallClock };

/**
 * One line of a class's history. `subpage` is below the class's own page, and `began` is in ISO
 * form.
 */
export type HistoryEntry = {
  subpage: string;
  title: string;
  text: string;
  began: string;
  open: boolean;
};

/** One activity's entries in a class's history, oldest first. */
export type HistoryList = { title: string; entries: HistoryEntry[] };

/** How an activity appears in the workbook and the history page. This runs only on the server. */
export type ActivityRecord = {
  /** Its sheet in the workbook, or null if there is nothing to put in one. */
  sheet: (workbook: Workbook) => Promise<Sheet | null>;
  /** Its list on the page "All tasks and tournaments", if it has pages to list. */
  history?: (words: Words, teacher: TeacherRights) => Promise<HistoryList>;
};

/** Formats a moment's date in the clock's time zone. */
export function dayOn({ format }: Words, clock: WallClock, moment: string): string {
  return format.dateTime(clock.read(new Date(moment)), { dateStyle: "medium", timeZone: "UTC" });
}
