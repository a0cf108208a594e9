"use server";

import { z } from "zod";
import { guardSession } from "@/app/_actions/guard";
import type { TurnRequest } from "@/lib/game/turn";
import { renewSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { takeTurn, type TurnReply } from "@/lib/server/games/turn";

const turnRequest = z.object({
  id: z.int().positive(),
  seen: z.int().min(0),
  move: z.string().max(16),
});

/** Takes one turn of a ranked game. */
export async function move(request: TurnRequest): Promise<TurnReply> {
  const answer = await guardSession(turnRequest, request, async (turn, session) => {
    const reply = await takeTurn(context(), session, turn);
    if (reply.kind !== "failed") await renewSession(session);
    return reply;
  });
  return "kind" in answer ? answer : { kind: "failed", ...answer };
}
