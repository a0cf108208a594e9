import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requireAccess, type ClassProps } from "@/app/_classes/rights";
import { hasEntered } from "@/lib/server/classes/contests";
import { context } from "@/lib/server/context";
import { ContestRun } from "./contest-run";

export const metadata: Metadata = { title: "Class contest" };

/** Where a pupil takes their attempt at the class's contest. */
export default async function ContestPage(props: ClassProps): Promise<ReactNode> {
  const access = await requireAccess(props, "pupil", "/contest");
  if (!access.contestOpen) return <ContestRun classId={access.id} barred="contest-over" />;
  return (
    <ContestRun
      classId={access.id}
      barred={(await hasEntered(context().db, access)) ? "contest-taken" : undefined}
    />
  );
}
