"use server";

import { z } from "zod";
import { aSession } from "@/app/_transport/actions/callers";
import { runAction } from "@/app/_transport/actions/run-action";
import type { DuelRequest } from "@/lib/duel/duel";
import { renewSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { actInDuel, type DuelReply } from "@/lib/server/duels/play";
import { token } from "./token";

const number = z.int().positive();
const requested = z.object({
  token,
  request: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("turn"), number, seen: z.int().min(0), move: z.string().max(16) }),
    z.object({ kind: z.literal("rematch"), number }),
    z.object({ kind: z.literal("leave") }),
  ]),
});

/** Takes a turn, asks for a rematch or leaves. */
export async function act(sent: { token: string; request: DuelRequest }): Promise<DuelReply> {
  return runAction(aSession, requested, sent, async ({ token, request }, session) => {
    const reply = await actInDuel(context(), session, token, request);
    // `aSession` only reads the cookie. Finding the duel proves that the session is still valid.
    if (reply.own) await renewSession(session);
    return reply;
  });
}
