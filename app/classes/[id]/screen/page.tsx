import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { joinAddress, LocalWarning } from "@/app/_classes/join-address";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { chosenLeaderboard } from "@/app/_standings/leaderboard-tabs";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { pulseAddress } from "@/lib/server/classes/pulse";
import { readScreen } from "@/lib/server/classes/screen";
import { context } from "@/lib/server/context";
import { Projector } from "./projector";

export const metadata: Metadata = { title: "Projector" };

/** The projector's screen. */
export default async function ScreenPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props, "/screen");
  const query = await readQuery(props);
  const leaderboard = chosenLeaderboard(query);
  const screen = await readScreen(context(), teacher, leaderboard);
  if (!screen) notFound();
  const address = await joinAddress();
  return (
    <Projector
      sent={screen}
      addresses={{
        pulse: pulseAddress(context(), teacher),
        view: `/api/class/${teacher.classId}/screen?board=${leaderboard}`,
      }}
      choice={{ leaderboard, missed: "missed" in query, seenContest: parseId(query.seen) }}
      join={{ address, warning: <LocalWarning address={address} /> }}
    />
  );
}
