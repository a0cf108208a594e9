import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import type { Query } from "@/lib/query";
import { readTaughtClass } from "@/lib/server/classes/classes";
import { findOpen, listContests } from "@/lib/server/classes/contests";
import type { MemberRights, TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { ContestCall } from "./contest-call";
import { PupilTable } from "./pupil-table";
import { ClassLeaderboard, Contests } from "./scores";
import { ClassSettings, Invitation } from "./teaching";

/** The teacher's rights, their rights as a member if they have joined too, and the page's parameters. */
type Props = { teacher: TeacherRights; member: MemberRights | null; query: Query };

/** A class's page for its teacher: the way in, the pupils, the scores and the settings. */
export async function TeacherView({ teacher, member, query }: Props): Promise<ReactNode> {
  const { db, now } = context();
  const [classroom, contests] = await Promise.all([
    readTaughtClass(db, teacher),
    listContests(db, teacher),
  ]);
  if (!classroom) notFound();
  const open = findOpen(contests, now());
  const scores = { rights: teacher, query, showAll: true };
  return (
    <div className="page max-w-5xl gap-5">
      <h1 className="wrap-anywhere">
        <bdi translate="no">{classroom.name}</bdi>
      </h1>
      {member && <ContestCall member={member} contest={open} />}
      <Invitation classroom={classroom} contestOpen={open !== undefined} />
      <PupilTable teacher={teacher} query={query} />
      <div
        className={`grid grid-cols-1 items-start gap-5 ${contests.length > 0 ? "lg:grid-cols-2" : ""}`}
      >
        <Contests {...scores} contests={contests} />
        <ClassLeaderboard {...scores} />
      </div>
      <ClassSettings classroom={classroom} />
    </div>
  );
}
