import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { ContestRun } from "@/app/_features/classes/contest/contest-run";
import { requireMember, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { listContests } from "@/lib/server/classes/contest/contests";
import { readAdmission } from "@/lib/server/classes/contest/entries";
import { pulseAddress, pulseOf } from "@/lib/server/classes/pulse";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("contest.page.tabTitle");

/** Where a pupil plays their entry in the class's contest. */
export default async function ContestPage(props: ClassProps): Promise<ReactNode> {
  const member = await requireMember(props, "/contest");
  const ctx = context();
  const pulse = await pulseOf(ctx, member);
  if (!pulse) notFound();
  const contests = await listContests(ctx.db, member);
  const latest = contests.at(-1);
  const admission = await readAdmission(ctx, member);
  const watch = { address: pulseAddress(ctx, member), pulse };
  return (
    <ContestRun
      classId={member.classId}
      contestId={latest?.id}
      noLives={latest?.noLives}
      admission={admission}
      watch={watch}
    />
  );
}
