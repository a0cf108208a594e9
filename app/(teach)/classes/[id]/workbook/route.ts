import type { NextRequest } from "next/server";
import { getLocale } from "next-intl/server";
import writeExcelFile, { type Cell, type Row } from "write-excel-file/node";
import { lessonSheets } from "@/app/_features/classes/results/lesson-sheets";
import {
  formatMinute,
  layOut,
  sendResults,
  type Results,
  type Value,
} from "@/app/_features/classes/results/sheet";
import type { ClassProps } from "@/app/_features/classes/rights";
import { getWords } from "@/app/_ui/words/get-words";
import type { Translate } from "@/app/_ui/words/words";
import { factsOf } from "@/lib/languages";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { currentLanguage } from "@/lib/server/language/choice";
import { wallClockIn, type WallClock } from "@/lib/wall-clock";

const XLSX: string = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const NAME_WIDTH: number = 26;
const COLUMN_WIDTH: number = 17;

/** "Download results": an Excel workbook, with its times in the zone that `?zone=` names. */
export async function GET({ nextUrl }: NextRequest, props: ClassProps): Promise<Response> {
  const clock = wallClockIn(nextUrl.searchParams.get("zone"));
  return sendResults(props, {
    extension: "xlsx",
    type: XLSX,
    locale: await getLocale(),
    write: (results, teacher) => writeWorkbook(results, teacher, clock),
  });
}

/** Writes the table on one sheet. Runs that don't count, tasks and tournaments each get one, if there are any. */
async function writeWorkbook(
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
  const uncounted = listUncounted(t, results);
  const sheets = [{ sheet: t("classes.workbook.sheets.results"), table }];
  if (uncounted.length > 0) {
    sheets.push({
      sheet: t("classes.workbook.sheets.notCounted"),
      table: [
        [
          t("classes.columns.name"),
          t("ui.activities.contest"),
          t("classes.workbook.score"),
          t("classes.workbook.why"),
        ],
        ...uncounted,
      ],
    });
  }
  sheets.push(...(await lessonSheets(words, teacher, results.members, clock)));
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

/** Lists the contest runs that came in but don't count, a line each. */
function listUncounted(t: Translate, { contests, members }: Results): Value[][] {
  const lines: Value[][] = [];
  for (const [index, { id }] of contests.entries()) {
    for (const { name, runs } of members) {
      const [score = null, ruling] = runs[id] ?? [];
      if (ruling === "late" || ruling === "fast") {
        lines.push([name, index + 1, score, t(`contest.scores.uncounted.${ruling}`)]);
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
