import { stringify } from "csv-stringify/sync";
import { rightsIn, type ClassProps } from "@/app/_classes/rights";
import { explain } from "@/app/_words/explain";
import { readResults } from "@/lib/server/classes/contest-results";
import { listContests } from "@/lib/server/classes/contests";
import { readReport } from "@/lib/server/classes/report";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";
import { COLUMNS, formatMinute, sortPupils } from "../columns";

/** "Download results". */
export async function GET(_request: Request, props: ClassProps): Promise<Response> {
  try {
    const { teacher } = await rightsIn(props);
    if (!teacher) return new Response(explain({ refusal: "not-found" }), { status: 404 });
    // Without the byte order mark, Excel takes the file for the system's own code page.
    const csv = stringify(await readSheet(teacher), {
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
    });
    return new Response(csv, {
      headers: {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": `attachment; filename="mark-class-${teacher.classId}.csv"`,
        "Cache-Control": "private, no-store",
      },
    });
  } catch (error) {
    return new Response(explain(unavailable(error)), { status: 503 });
  }
}

/** Lays out the teacher's table, with a further column for each contest. */
async function readSheet(teacher: TeacherRights): Promise<unknown[][]> {
  const { pupils } = await readReport(context(), teacher);
  const contests = await listContests(context().db, teacher);
  const results = await readResults(context(), teacher, contests);
  const columns = Object.values(COLUMNS);
  const headings = [
    ...columns.map(({ label }) => label),
    "Decisions",
    ...contests.map(({ startedAt }, n) => `Contest ${n + 1} (${formatMinute(startedAt)} UTC)`),
  ];
  const lines = sortPupils(pupils, COLUMNS.name, true).map((pupil) => [
    ...columns.map(({ value }) => value(pupil)),
    pupil.progress.decisions,
    ...results.map(({ rows }) => rows.find(({ playerId }) => playerId === pupil.playerId)?.score),
  ]);
  return [headings, ...lines];
}
