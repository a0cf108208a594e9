import type { NextRequest } from "next/server";
import { getLocale } from "next-intl/server";
import { sendResults } from "@/app/_features/classes/results/sheet";
import { writeWorkbook } from "@/app/_features/classes/results/workbook";
import type { ClassProps } from "@/app/_features/classes/rights";
import { wallClockIn } from "@/lib/wall-clock";

const XLSX: string = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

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
