import type { NextRequest } from "next/server";
import { rightsIn, type ClassProps } from "@/app/_classes/rights";
import { chosenLeaderboard } from "@/app/_standings/leaderboard-tabs";
import { groupQuery } from "@/lib/query";
import { readScreen } from "@/lib/server/classes/screen";
import { context } from "@/lib/server/context";
import { answerPoll } from "../../../poll";

/** Tells the projector's screen whether it is out of date. */
export function GET(request: NextRequest, props: ClassProps): Promise<Response> {
  return answerPoll(request, async () => {
    const { teacher } = await rightsIn(props);
    const leaderboard = chosenLeaderboard(groupQuery(request.nextUrl.searchParams));
    const screen = teacher && (await readScreen(context(), teacher, leaderboard));
    return screen && { version: screen.version };
  });
}
