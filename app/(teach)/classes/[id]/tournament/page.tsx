import type { ReactNode } from "react";
import { liveIn, turnAway, type ClassProps } from "@/app/_features/classes/rights";
import { MemberTournament } from "@/app/_features/classes/tournaments/member-tournament";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { roundTopic } from "@/lib/server/classes/topics";

export const generateMetadata: PageMetadata = titled("ui.activities.tournament");

/** Where a member waits for each round of the class's tournament, and plays it. */
export default async function TournamentPage(props: ClassProps): Promise<ReactNode> {
  const round = (await liveIn(props, roundTopic)) ?? (await turnAway(props, "/tournament"));
  return <MemberTournament sent={round} />;
}
