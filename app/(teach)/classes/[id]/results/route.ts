import { stringify } from "csv-stringify/sync";
import { COLUMNS } from "@/app/_features/classes/pupils/columns";
import {
  formatMinute,
  layOut,
  sendResults,
  type Headings,
  type Results,
} from "@/app/_features/classes/results/sheet";
import type { ClassProps } from "@/app/_features/classes/rights";

const HEADINGS: Headings = {
  column: (key) => COLUMNS[key].label,
  decisions: "Decisions",
  contest: (number, startedAt) => `Contest ${number} (${formatMinute(startedAt)} UTC)`,
};

/**
 * Returns a class's results as a CSV. Scripts depend on it, so its columns must not change, its
 * headings are always in English, and its times are UTC.
 */
export function GET(_request: Request, props: ClassProps): Promise<Response> {
  return sendResults(props, {
    extension: "csv",
    type: "text/csv; charset=utf-8",
    locale: "en",
    write: writeCsv,
  });
}

/** Writes the results as CSV, escaping any name that a spreadsheet would run as a formula. */
function writeCsv(results: Results): string {
  const table = layOut(results, HEADINGS);
  return stringify(table, {
    // Without the byte order mark, Excel takes the file for the system's own code page.
    bom: true,
    cast: { date: formatMinute },
    escape_formulas: true,
    record_delimiter: "windows",
  });
}
