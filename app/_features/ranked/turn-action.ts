"use server";

import { z } from "zod";
import { aSession } from "@/app/_transport/actions/callers";
import { runQuietAction } from "@/app/_transport/actions/run-action";
import type { TurnRequest } from "@/lib/game/turn";
import { renewSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { writes } from "@/lib/server/live/writes";
import { takeTurn, type TurnReply } from "@/lib/server/ranked/turn";

const turnRequest = z.object({
  id: z.int().positive(),
  seen: z.int().min(0),
  move: z.string().max(16),
});

/** Takes one turn of a ranked game. */
export async function move(sent: TurnRequest): Promise<TurnReply> {
  return runQuietAction(aSession, turnRequest, sent, async (request, session) => {
    const turn = await takeTurn(context(), session, request);
    // `aSession` only reads the cookie. Finding the game proves that the session is still valid.
    if (turn.state) await renewSession(session);
    if (turn.state?.outcome) writes.emit("write");
    return turn;
  });
}
