import type { NextRequest } from "next/server";
import { accessTo, type ClassProps } from "@/app/_classes/rights";
import { chosenLeaderboard } from "@/app/_standings/leaderboard-tabs";
import { groupQuery } from "@/lib/query";
import { readScreen } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";
import { answerPoll } from "../../../poll";

/** Tells the projector's screen whether it is out of date. */
export function GET(request: NextRequest, props: ClassProps): Promise<Response> {
  return answerPoll(request, async (session) => {
    const access = await accessTo(props, session, "teacher");
    const leaderboard = chosenLeaderboard(groupQuery(request.nextUrl.searchParams));
    return access && { version: (await readScreen(context(), access, leaderboard)).version };
  });
}
