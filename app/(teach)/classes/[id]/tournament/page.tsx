import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireMember, type ClassProps } from "@/app/_features/classes/rights";
import { MemberTournament } from "@/app/_features/classes/tournaments/member-tournament";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { pulseAddress } from "@/lib/server/classes/pulse";
import { readOwnTournament } from "@/lib/server/classes/tournaments/own-tournament";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("ui.activities.tournament");

/** Where a member waits for each round of the class's tournament, and plays it. */
export default async function TournamentPage(props: ClassProps): Promise<ReactNode> {
  const member = await requireMember(props, "/tournament");
  const tournament = (await readOwnTournament(context(), member)) ?? notFound();
  const { classId, name } = member;
  const addresses = {
    pulse: pulseAddress(context(), member),
    view: `/api/class/${classId}/tournament`,
  };
  return <MemberTournament sent={tournament} addresses={addresses} classId={classId} name={name} />;
}
