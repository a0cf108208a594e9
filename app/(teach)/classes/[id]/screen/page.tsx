import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { joinAddress, LocalWarning } from "@/app/_features/classes/joining/join-address";
import { Projector } from "@/app/_features/classes/projector/projector";
import { liveIn, requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { chosenLeaderboard } from "@/app/_features/scores/leaderboard-tabs";
import { drawSeed } from "@/app/_features/wall/public-wall";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { readQuery, type QueryProps } from "@/lib/query";
import { noteLeading } from "@/lib/server/classes/leading";
import { screenTopic } from "@/lib/server/classes/topics";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.projector.tabTitle");

/** The page that a teacher shows on the classroom projector. */
export default async function ScreenPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props, "/screen");
  const query = await readQuery(props);
  const leaderboard = chosenLeaderboard(query);
  await noteLeading(context(), teacher);
  const screen = await liveIn(props, (classId) => screenTopic(classId, { leaderboard }));
  if (!screen) notFound();
  const address = await joinAddress();
  return (
    <Projector
      sent={screen}
      choice={{
        leaderboard,
        missed: "missed" in query,
        seen: String(query.seen),
        show: String(query.show),
      }}
      seed={drawSeed()}
      join={{ address, warning: <LocalWarning address={address} /> }}
    />
  );
}
