"use server";

import { z } from "zod";
import type { TurnRequest } from "@/lib/ranking/turn";
import { refuse } from "@/lib/refusal";
import { readPass, renewPass } from "@/lib/server/auth/cookie";
import { context } from "@/lib/server/context";
import { takeTurn, type TurnReply } from "@/lib/server/games/turn";
import { guard, type FormState } from "../_actions/guard";
import { openGame } from "../_actions/open-game";

const startRequest = z.discriminatedUnion("mode", [
  z.object({ mode: z.literal("classic") }),
  z.object({ mode: z.literal("ladder") }),
  z.object({ mode: z.literal("daily"), day: z.iso.date() }),
]);

const turnRequest = z.object({
  id: z.int().positive(),
  seen: z.int().min(0),
  move: z.string().max(16),
});

/** Opens the player's next ranked game. */
export async function play(_previous: FormState, form: FormData): Promise<FormState> {
  return guard(startRequest, form, async (request) => {
    const pass = await readPass();
    if (pass) await renewPass(pass);
    return openGame(pass, request);
  });
}

/** Takes one turn of a ranked game. The pass is checked by the same query that reads the game. */
export async function move(request: TurnRequest): Promise<TurnReply> {
  return guard(turnRequest, request, async (turn) => {
    const pass = await readPass();
    if (!pass) return refuse("signed-out");
    const reply = await takeTurn(context(), pass, turn);
    if (!reply.refusal) await renewPass(pass);
    return reply;
  });
}
