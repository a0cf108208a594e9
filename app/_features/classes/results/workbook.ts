import writeExcelFile, { type Cell, type Row } from "write-excel-file/node";
import { getWords } from "@/app/_ui/words/get-words";
import { factsOf } from "@/lib/languages";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { currentLanguage } from "@/lib/server/language/choice";
import type { WallClock } from "@/lib/wall-clock";
import { ACTIVITY_RECORDS } from "./activity-records";
import { formatMinute, layOut, type Results, type Value } from "./sheet";

const NAME_WIDTH: number = 26;
const COLUMN_WIDTH: number = 17;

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
    contest: (number, startedAt) =>
      t("classes.workbook.contest", {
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
    sheets.map(({ sheet, table: [headings = [], ...lines] }) => ({
      sheet,
      data: [
        headingRow(headings),
        ...lines.map((line) => line.map((value) => cellOf(value, clock))),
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
  return headings.map((heading) => ({ value: String(heading), fontWeight: "bold", wrap: true }));
}

/**
 * Converts a value to a cell. Text stays text, even "007" or "=1+1". Excel's dates have no time
 * zone, so a date is shifted to the teacher's local time.
 */
function cellOf(value: Value, clock: WallClock): Cell {
  if (value instanceof Date) return { value: clock.read(value), format: "yyyy-mm-dd hh:mm" };
  return value;
}
