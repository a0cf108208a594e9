import type { NextRequest } from "next/server";
import { token, type DuelProps } from "@/app/_features/duels/token";
import { answerPoll } from "@/app/_transport/answer-poll";
import { readSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { findOwnDuel } from "@/lib/server/duels/store";

/** Tells a player how their duel stands, unless it is still at the version in `?v=`. */
export function GET({ nextUrl }: NextRequest, { params }: DuelProps): Promise<Response> {
  return answerPoll(async () => {
    const wanted = token.safeParse((await params).token).data;
    const session = await readSession();
    if (!wanted || !session) return null;
    const own = await findOwnDuel(context().db, session, wanted, context().now());
    return own && String(own.version) === nextUrl.searchParams.get("v") ? "unchanged" : own;
  });
}
