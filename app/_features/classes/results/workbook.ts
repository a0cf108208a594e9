import writeExcelFile, { type Cell, type Row } from "write-excel-file/node";
import { getWords } from "@/app/_ui/words/get-words";
import { factsOf } from "@/lib/languages";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { currentLanguage } from "@/lib/server/language/choice";
import type { WallClock } from "@/lib/wall-clock";
import { COLUMN_KEYS } from "../pupils/columns";
import { ACTIVITY_RECORDS } from "./activity-records";
import { formatMinute, layOut, type Results, type Value } from "./sheet";

const NAME_WIDTH: number = 26;
const COLUMN_WIDTH: number = 17;
const SHARE_COLUMN: number = COLUMN_KEYS.indexOf("winning");

/**
 * Writes an Excel workbook: the teacher's table, and then a sheet for each activity that has one.
 */
export async function writeWorkbook(
  results: Results,
  teacher: TeacherRights,
  clock: WallClock,
): Promise<BodyInit> {
  const words = await getWords();
  const { t } = words;
  const table = layOut(results, {
    column: (key) => t(`classes.columns.${key}`),
    decisions: t("classes.workbook.decisions"),
    contest: (number, startedAt, noLives) =>
      t(noLives ? "classes.workbook.contestWithNoLives" : "classes.workbook.contest", {
        number,
        moment: `${formatMinute(clock.read(startedAt))} ${clock.zone}`,
      }),
  });
  const sheets = [{ sheet: t("classes.workbook.sheets.results"), table }];
  for (const record of Object.values(ACTIVITY_RECORDS)) {
    const sheet = await record.sheet({ ...results, words, teacher, clock });
    if (sheet) sheets.push(sheet);
  }
  const rightToLeft = factsOf(await currentLanguage()).direction === "rtl";
  const workbook = writeExcelFile(
    sheets.map(({ sheet, table: [headings = [], ...lines] }, sheetIndex) => ({
      sheet,
      data: [
        headingRow(headings),
        ...lines.map((line) =>
          line.map((value, column) =>
            cellOf(value, clock, sheetIndex === 0 && column === SHARE_COLUMN),
          ),
        ),
      ],
      columns: headings.map((_, index) => ({ width: index === 0 ? NAME_WIDTH : COLUMN_WIDTH })),
      rightToLeft,
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    })),
  );
  return new Uint8Array(await workbook.toBuffer());
}

/** Makes a sheet's first row. */
function headingRow(headings: Value[]): Row {
  return headings.map((heading) => ({
    value: escapeText(String(heading)),
    fontWeight: "bold",
    wrap: true,
  }));
}

/**
 * Converts a value to a cell. Text stays text, even "007" or "=1+1". Excel's dates have no time
 * zone, so a date is shifted to the teacher's local time.
 */
function cellOf(value: Value, clock: WallClock, isShare: boolean): Cell {
  if (value instanceof Date) return { value: clock.read(value), format: "yyyy-mm-dd hh:mm" };
  // A share is a whole number of percent, which Excel's own percent format would multiply by 100.
  if (isShare && value !== null) return { value, format: "0\\%" };
  return typeof value === "string" ? escapeText(value) : value;
}

/** Escapes text such as `_x000D_`, which Excel would read as the code of a character. */
function escapeText(text: string): string {
  return text.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}
