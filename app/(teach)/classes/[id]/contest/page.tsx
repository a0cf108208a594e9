import type { ReactNode } from "react";
import { ContestRun } from "@/app/_features/classes/contest/contest-run";
import { liveIn, turnAway, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { contestTopic } from "@/lib/server/classes/topics";

export const generateMetadata: PageMetadata = titled("contest.page.tabTitle");

/** Where a pupil plays their entry in the class's contest. */
export default async function ContestPage(props: ClassProps): Promise<ReactNode> {
  const contest = (await liveIn(props, contestTopic)) ?? (await turnAway(props, "/contest"));
  return <ContestRun classId={Number((await props.params).id)} sent={contest} />;
}
