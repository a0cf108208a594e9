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

/** A class's results as a CSV, for scripts. Its columns are released, and in English, and its times are UTC. */
export function GET(_request: Request, props: ClassProps): Promise<Response> {
  return sendResults(props, {
    extension: "csv",
    type: "text/csv; charset=utf-8",
    locale: "en",
    write: writeCsv,
  });
}

/** Writes the results, with any name that begins like a formula made plain text. */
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
