import type { ReactNode } from "react";
import { MemberView } from "@/app/_features/classes/member-view";
import { readClassPage, renderPart } from "@/app/_features/classes/render-part";
import type { ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";
import { requireViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = titled("classes.page.tabTitle");

/** A class's main page: what is going on now, for its teacher or for a member. */
export default async function ClassPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const view = await readClassPage(props, await readQuery(props), "now");
  if (view.data.teaching) return renderPart(props, "now", view);
  const { kind } = await requireViewer(`/classes/${view.data.id}`);
  return <MemberView sent={view} kind={kind} />;
}
