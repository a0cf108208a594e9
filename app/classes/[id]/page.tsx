import type { Metadata } from "next";
import type { ReactNode } from "react";
import { rightsIn, turnAway, type ClassProps } from "@/app/_classes/rights";
import { readQuery, type QueryProps } from "@/lib/query";
import { readSession } from "@/lib/server/auth/session";
import { readPageVersion } from "@/lib/server/classes/version";
import { context } from "@/lib/server/context";
import { KeepCurrent } from "./keep-current";
import { MemberView } from "./member-view";
import { TeacherView } from "./teacher-view";

export const metadata: Metadata = { title: "Your class" };

/** A class's own page, as its teacher or as a member sees it. */
export default async function ClassPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const { teacher, member } = await rightsIn(props);
  const rights = teacher ?? member;
  const session = await readSession();
  if (!rights || !session) return turnAway(props);
  const query = await readQuery(props);
  const version = await readPageVersion(context(), session, rights.classId);
  return (
    <>
      {teacher && <TeacherView teacher={teacher} member={member} query={query} />}
      {!teacher && member && <MemberView member={member} query={query} />}
      <KeepCurrent address={`/api/class/${rights.classId}?v=${version}`} everyMs={3000} />
    </>
  );
}
