import type { NextRequest } from "next/server";
import writeExcelFile, { type Cell, type Row } from "write-excel-file/node";
import type { ClassProps } from "@/app/_classes/rights";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { wallClockIn, type WallClock } from "@/lib/wall-clock";
import { formatMinute, layOut, sendResults, type Results, type Value } from "../sheet";
import { UNCOUNTED } from "../words";
import { lessonSheets } from "./lesson-sheets";

const XLSX: string = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const NAME_WIDTH: number = 26;
const COLUMN_WIDTH: number = 17;

/** "Download results": an Excel workbook, with its times in the zone that `?zone=` names. */
export function GET({ nextUrl }: NextRequest, props: ClassProps): Promise<Response> {
  const clock = wallClockIn(nextUrl.searchParams.get("zone"));
  return sendResults(props, {
    extension: "xlsx",
    type: XLSX,
    write: (results, teacher) => writeWorkbook(results, teacher, clock),
  });
}

/** Writes the table on one sheet. Runs that don't count, tasks and tournaments each get one, if there are any. */
async function writeWorkbook(
  results: Results,
  teacher: TeacherRights,
  clock: WallClock,
): Promise<BodyInit> {
  const table = layOut(results, (moment) => `${formatMinute(clock.read(moment))} ${clock.zone}`);
  const uncounted = listUncounted(results);
  const sheets = [{ sheet: "Results", table }];
  if (uncounted.length > 0) {
    sheets.push({
      sheet: "Not counted",
      table: [["Name", "Contest", "Score", "Why"], ...uncounted],
    });
  }
  sheets.push(...(await lessonSheets(teacher, results.members, clock)));
  const workbook = writeExcelFile(
    sheets.map(({ sheet, table: [headings = [], ...lines] }) => ({
      sheet,
      data: [
        headingRow(headings),
        ...lines.map((line) => line.map((value) => cellOf(value, clock))),
      ],
      columns: headings.map((_, index) => ({ width: index === 0 ? NAME_WIDTH : COLUMN_WIDTH })),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    })),
  );
  return new Uint8Array(await workbook.toBuffer());
}

/** Lists the contest runs that came in but don't count, a line each. */
function listUncounted({ contests, members }: Results): Value[][] {
  const lines: Value[][] = [];
  for (const [index, { id }] of contests.entries()) {
    for (const { name, runs } of members) {
      const [score = null, ruling] = runs[id] ?? [];
      if (ruling === "late" || ruling === "fast") {
        lines.push([name, index + 1, score, UNCOUNTED[ruling]]);
      }
    }
  }
  return lines;
}

/** Makes a sheet's first row. */
function headingRow(headings: Value[]): Row {
  return headings.map((heading) => ({ value: String(heading), fontWeight: "bold", wrap: true }));
}

/** Makes a cell of a value. Text stays text, even "007" or "=1+1". Excel's dates have no time zone. */
function cellOf(value: Value, clock: WallClock): Cell {
  if (value instanceof Date) return { value: clock.read(value), format: "yyyy-mm-dd hh:mm" };
  return value;
}
