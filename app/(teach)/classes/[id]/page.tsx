import type { ReactNode } from "react";
import { viewChoiceIn } from "@/app/_features/classes/choice";
import { joinAddress, LocalWarning } from "@/app/_features/classes/joining/join-address";
import { MemberView } from "@/app/_features/classes/member-view";
import { orderIn } from "@/app/_features/classes/pupils/columns";
import { liveIn, requireTeacher, turnAway, type ClassProps } from "@/app/_features/classes/rights";
import { TeacherView } from "@/app/_features/classes/teacher-view";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";
import { noteLeading } from "@/lib/server/classes/leading";
import { classViewTopic } from "@/lib/server/classes/topics";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.page.tabTitle");

/** A class's main page, in the teacher's version or the member's. */
export default async function ClassPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const view = await liveIn(props, (classId) => classViewTopic(classId, viewChoiceIn(query)));
  if (!view) return turnAway(props);
  if (!view.data.teaching) {
    const { kind } = await requireViewer(`/classes/${view.data.id}`);
    return <MemberView sent={view} kind={kind} />;
  }
  await noteLeading(context(), await requireTeacher(props));
  const join = await joinAddress();
  return (
    <TeacherView
      sent={view}
      order={orderIn(query)}
      join={{ address: join, warning: <LocalWarning address={join} /> }}
    />
  );
}
