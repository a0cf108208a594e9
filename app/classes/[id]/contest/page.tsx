import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireMember, type ClassProps } from "@/app/_classes/rights";
import { readEntryState } from "@/lib/server/classes/contest-entries";
import { listContests } from "@/lib/server/classes/contests";
import type { MemberRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { ContestRun, type Admission } from "./contest-run";

export const metadata: Metadata = { title: "Class contest" };

/** Where a pupil plays their entry in the class's contest. */
export default async function ContestPage(props: ClassProps): Promise<ReactNode> {
  const member = await requireMember(props, "/contest");
  const admission = await readAdmission(member);
  return <ContestRun classId={member.classId} admission={admission} />;
}

/** Says whether a pupil can play in the class's latest contest. */
async function readAdmission(member: MemberRights): Promise<Admission> {
  const ctx = context();
  const contests = await listContests(ctx.db, member);
  const contest = contests.at(-1);
  if (!contest) return "no-contest";
  const entry = await readEntryState(ctx, member, contest);
  if (entry === "in-play") return "in-play";
  if (contest.endsAt <= ctx.now()) return "contest-over";
  return entry === "spent" ? "contest-taken" : "open";
}
