import type { Words } from "@/app/_ui/words/words";
import type { TeacherRights } from "@/lib/server/classes/rights";
import type { WallClock } from "@/lib/wall-clock";
import type { Results, Value } from "./sheet";

/** A sheet's name, and its rows, the first of which is its headings. */
export type Sheet = { sheet: string; table: Value[][] };

/** What a sheet is made from: the teacher's words and clock, and the results that the first sheet has. */
export type Workbook = Results & { words: Words; teacher: TeacherRights; clock: WallClock };

/** One line of a class's history. `subpage` is below the class's own page, and `began` is in ISO form. */
export type HistoryEntry = {
  subpage: string;
  title: string;
  text: string;
  began: string;
  open: boolean;
};

/** One activity's list in a class's history, oldest first. */
export type HistoryList = { title: string; entries: HistoryEntry[] };

/** How an activity's past is written up. Unlike its view, this runs only on the server. */
export type ActivityRecord = {
  /** Its sheet in the workbook, or null if there is nothing to put in one. */
  sheet: (workbook: Workbook) => Promise<Sheet | null>;
  /** Its list on the page "All tasks and tournaments", if it has pages to list. */
  history?: (words: Words, teacher: TeacherRights) => Promise<HistoryList>;
};

/** Writes the date that a clock showed at a moment. */
export function dayOn({ format }: Words, clock: WallClock, moment: string): string {
  return format.dateTime(clock.read(new Date(moment)), { dateStyle: "medium", timeZone: "UTC" });
}
