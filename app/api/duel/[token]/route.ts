import type { NextRequest } from "next/server";
import { token, type DuelProps } from "@/app/_duels/token";
import { context } from "@/lib/server/context";
import { findOwnDuel } from "@/lib/server/duels/store";
import { answerPoll } from "../../poll";

/** Tells a waiting player how their duel stands. */
export function GET(request: NextRequest, { params }: DuelProps): Promise<Response> {
  return answerPoll(request, async (session) => {
    const wanted = token.safeParse((await params).token).data;
    return wanted ? findOwnDuel(context().db, session, wanted, context().now()) : null;
  });
}
