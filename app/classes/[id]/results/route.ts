import { stringify } from "csv-stringify/sync";
import { accessTo, type ClassProps } from "@/app/_classes/rights";
import { explain } from "@/app/_words/explain";
import { readSession } from "@/lib/server/auth/session";
import { listContests, readResults } from "@/lib/server/classes/contests";
import { readReport } from "@/lib/server/classes/report";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";
import { COLUMNS, formatMinute, sortPupils } from "../columns";

/** "Download results". */
export async function GET(_request: Request, props: ClassProps): Promise<Response> {
  try {
    const access = await accessTo(props, await readSession(), "teacher");
    if (!access) return new Response(explain({ refusal: "not-found" }), { status: 404 });
    // Without the byte order mark, Excel takes the file for the system's own code page.
    const csv = stringify(await readSheet(access.id), {
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
    });
    return new Response(csv, {
      headers: {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": `attachment; filename="mark-class-${access.id}.csv"`,
        "Cache-Control": "private, no-store",
      },
    });
  } catch (error) {
    return new Response(explain(unavailable(error)), { status: 503 });
  }
}

/** Lays out the teacher's table, with a further column for each contest. */
async function readSheet(classId: number): Promise<unknown[][]> {
  const [{ pupils }, contests] = [
    await readReport(context(), classId),
    await listContests(context().db, classId),
  ];
  const [columns, results] = [Object.values(COLUMNS), await readResults(context(), contests)];
  return [
    [
      ...columns.map(({ label }) => label),
      "Decisions",
      ...contests.map(({ startedAt }, n) => `Contest ${n + 1} (${formatMinute(startedAt)} UTC)`),
    ],
    ...sortPupils(pupils, COLUMNS.name!, true).map((pupil) => [
      ...columns.map(({ value }) => value(pupil)),
      pupil.progress.decisions,
      ...results.map(({ rows }) => rows.find(({ playerId }) => playerId === pupil.playerId)?.score),
    ]),
  ];
}
