import type { NextRequest } from "next/server";
import { rightsIn, type ClassProps } from "@/app/_features/classes/rights";
import { chosenLeaderboard } from "@/app/_features/scores/leaderboard-tabs";
import { answerPoll } from "@/app/_transport/answer-poll";
import { groupQuery } from "@/lib/query";
import { readScreen } from "@/lib/server/classes/screen";
import { context } from "@/lib/server/context";

/** Returns the data for a class's projector page. Only its teachers get it. */
export function GET({ nextUrl }: NextRequest, props: ClassProps): Promise<Response> {
  const leaderboard = chosenLeaderboard(groupQuery(nextUrl.searchParams));
  return answerPoll(async () => {
    const { teacher } = await rightsIn(props);
    return teacher && readScreen(context(), teacher, leaderboard);
  });
}
