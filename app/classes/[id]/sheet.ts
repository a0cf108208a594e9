import { rightsIn, type ClassProps } from "@/app/_classes/rights";
import { explain } from "@/app/_words/explain";
import { readAllRuns, type MemberRuns } from "@/lib/server/classes/contest-results";
import { listContests, type Contest } from "@/lib/server/classes/contests";
import { readReport, type MemberReport } from "@/lib/server/classes/report";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";
import { BY_NAME, COLUMN_KEYS, COLUMNS, sortMembers } from "./columns";

/** A class's contests, and its members by name, each with their runs in those contests. */
export type Results = { contests: Contest[]; members: (MemberReport & Pick<MemberRuns, "runs">)[] };

/** What a cell of a download holds. */
export type Value = string | number | Date | null;

/** A kind of download: its file's extension and type, and how to write it. */
export type Format = {
  extension: string;
  type: string;
  write: (results: Results, teacher: TeacherRights) => BodyInit | Promise<BodyInit>;
};

/** Answers a teacher's request for their class's results as a file. */
export async function sendResults(props: ClassProps, format: Format): Promise<Response> {
  try {
    const { teacher } = await rightsIn(props);
    if (!teacher) return new Response(explain({ refusal: "not-found" }), { status: 404 });
    const file = await format.write(await readResults(teacher), teacher);
    const name = `mark-class-${teacher.classId}.${format.extension}`;
    return new Response(file, {
      headers: {
        "Content-Type": format.type,
        "Content-Disposition": `attachment; filename="${name}"`,
        "Cache-Control": "private, no-store",
      },
    });
  } catch (error) {
    return new Response(explain(unavailable(error)), { status: 503 });
  }
}

/** Lays out the teacher's table, with a further column for each contest's scores that count. */
export function layOut(
  { contests, members }: Results,
  nameMoment: (moment: Date) => string,
): Value[][] {
  const headings = [
    ...COLUMN_KEYS.map((key) => COLUMNS[key].label),
    "Decisions",
    ...contests.map(({ startedAt }, n) => `Contest ${n + 1} (${nameMoment(startedAt)})`),
  ];
  const lines = members.map((member) => [
    ...COLUMN_KEYS.map((key) => (key === "last" ? lastPlayed(member) : COLUMNS[key].value(member))),
    member.decisions,
    ...contests.map(({ id }) => {
      const [score = null, ruling] = member.runs[id] ?? [];
      return ruling === "contest" ? score : null;
    }),
  ]);
  return [headings, ...lines];
}

/** Writes a moment's UTC date and time as spreadsheets read them: "2027-03-10 12:00". */
export function formatMinute(moment: Date): string {
  return moment.toISOString().slice(0, 16).replace("T", " ");
}

/** Gives when a member last played, as a date. */
function lastPlayed(member: MemberReport): Date | null {
  return member.lastPlayed ? new Date(member.lastPlayed) : null;
}

/** Reads all that the downloads hold. */
async function readResults(teacher: TeacherRights): Promise<Results> {
  const [reports, contests, allRuns] = await Promise.all([
    readReport(context(), teacher),
    listContests(context().db, teacher),
    readAllRuns(context().db, teacher),
  ]);
  const runsOf = new Map(allRuns.map(({ memberId, runs }) => [memberId, runs]));
  const members = sortMembers(reports, BY_NAME).map((member) => ({
    ...member,
    runs: runsOf.get(member.id) ?? {},
  }));
  return { contests, members };
}
