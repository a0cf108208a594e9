import type { ReactNode } from "react";
import { viewChoiceIn } from "@/app/_features/classes/choice";
import { joinAddress, LocalWarning } from "@/app/_features/classes/joining/join-address";
import { MemberView } from "@/app/_features/classes/member-view";
import { orderIn } from "@/app/_features/classes/pupils/columns";
import { rightsIn, turnAway, type ClassProps } from "@/app/_features/classes/rights";
import { TeacherView } from "@/app/_features/classes/teacher-view";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { noteLeading } from "@/lib/server/classes/leading";
import { pulseAddress } from "@/lib/server/classes/pulse";
import { readClassView } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.page.tabTitle");

/** A class's main page, in the teacher's version or the member's. */
export default async function ClassPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const { teacher, member } = await rightsIn(props);
  const rights = teacher ?? member;
  const query = await readQuery(props);
  const choice = viewChoiceIn(query);
  if (teacher) await noteLeading(context(), teacher);
  const view = await readClassView(context(), { teacher, member }, choice);
  if (!rights || !view) return turnAway(props);
  const addresses = {
    pulse: pulseAddress(context(), rights),
    view: `/api/class/${view.id}?board=${choice.leaderboard}&contest=${choice.contest ?? ""}`,
  };
  if (!teacher) {
    const { kind } = await requireViewer(`/classes/${view.id}`);
    return <MemberView sent={view} addresses={addresses} kind={kind} />;
  }
  const join = await joinAddress();
  return (
    <TeacherView
      sent={view}
      addresses={addresses}
      order={orderIn(query)}
      join={{ address: join, warning: <LocalWarning address={join} /> }}
    />
  );
}
