import { getTranslations } from "next-intl/server";
import { explain } from "@/app/_ui/words/explain";
import { listContests, type Contest } from "@/lib/server/classes/contest/contests";
import { readAllRuns, type MemberRuns } from "@/lib/server/classes/contest/results";
import { readReport, type MemberReport } from "@/lib/server/classes/report";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";
import { BY_NAME, COLUMN_KEYS, COLUMNS, sortMembers, type ColumnKey } from "../pupils/columns";
import { rightsIn, type ClassProps } from "../rights";

/** A class's contests, and its members by name, each with their runs in those contests. */
export type Results = { contests: Contest[]; members: (MemberReport & Pick<MemberRuns, "runs">)[] };

/** What a cell of a download holds. */
export type Value = string | number | Date | null;

/** A kind of download: its file's extension and type, and how to write it. */
export type Format = {
  extension: string;
  type: string;
  /** The locale by which names are put in order. */
  locale: string;
  write: (results: Results, teacher: TeacherRights) => BodyInit | Promise<BodyInit>;
};

/** The words of the table's headings. */
export type Headings = {
  column: (key: ColumnKey) => string;
  decisions: string;
  contest: (number: number, startedAt: Date, noLives: boolean) => string;
};

/** Answers a teacher's request for their class's results as a file. */
export async function sendResults(props: ClassProps, kind: Format): Promise<Response> {
  const t = await getTranslations();
  try {
    const { teacher } = await rightsIn(props);
    if (!teacher) return new Response(explain(t, { refusal: "not-found" }), { status: 404 });
    const results = await readResults(teacher, kind.locale);
    const file = await kind.write(results, teacher);
    const name = `mark-class-${teacher.classId}.${kind.extension}`;
    return new Response(file, {
      headers: {
        "Content-Type": kind.type,
        "Content-Disposition": `attachment; filename="${name}"`,
        "Cache-Control": "private, no-store",
      },
    });
  } catch (error) {
    return new Response(explain(t, unavailable(error)), { status: 503 });
  }
}

/** Lays out the teacher's table, with a further column for each contest's scores that count. */
export function layOut({ contests, members }: Results, named: Headings): Value[][] {
  const headings = [
    ...COLUMN_KEYS.map(named.column),
    named.decisions,
    ...contests.map(({ startedAt, noLives }, index) =>
      named.contest(index + 1, startedAt, noLives),
    ),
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

/** Reads the class's contests and its members' results, sorted by name. */
async function readResults(teacher: TeacherRights, locale: string): Promise<Results> {
  const [reports, contests, allRuns] = await Promise.all([
    readReport(context(), teacher),
    listContests(context().db, teacher),
    readAllRuns(context().db, teacher),
  ]);
  const runsOf = new Map(allRuns.map(({ memberId, runs }) => [memberId, runs]));
  const members = sortMembers(reports, BY_NAME, locale).map((member) => ({
    ...member,
    runs: runsOf.get(member.id) ?? {},
  }));
  return { contests, members };
}
