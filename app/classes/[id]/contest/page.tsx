import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireMember, type ClassProps } from "@/app/_classes/rights";
import { findOpen, hasEntered, listContests } from "@/lib/server/classes/contests";
import { context } from "@/lib/server/context";
import { ContestRun } from "./contest-run";

export const metadata: Metadata = { title: "Class contest" };

/** Where a pupil takes their attempt at the class's contest. */
export default async function ContestPage(props: ClassProps): Promise<ReactNode> {
  const member = await requireMember(props, "/contest");
  const { db, now } = context();
  const contest = findOpen(await listContests(db, member), now());
  if (!contest) return <ContestRun classId={member.classId} barred="contest-over" />;
  const entered = await hasEntered(db, member, contest);
  return <ContestRun classId={member.classId} barred={entered ? "contest-taken" : undefined} />;
}
