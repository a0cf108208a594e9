import type { NextRequest } from "next/server";
import { rightsIn, type ClassProps } from "@/app/_classes/rights";
import { chosenLeaderboard } from "@/app/_standings/leaderboard-tabs";
import { groupQuery } from "@/lib/query";
import { readScreen } from "@/lib/server/classes/screen";
import { context } from "@/lib/server/context";
import { answerPoll } from "../../../poll";

/** What the projector shows. */
export function GET({ nextUrl }: NextRequest, props: ClassProps): Promise<Response> {
  const leaderboard = chosenLeaderboard(groupQuery(nextUrl.searchParams));
  return answerPoll(async () => {
    const { teacher } = await rightsIn(props);
    return teacher && readScreen(context(), teacher, leaderboard);
  });
}
