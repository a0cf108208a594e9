"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import {
  asPlayerOrGuest,
  guard,
  guardPlayer,
  guardSession,
  type FormReply,
} from "@/app/_actions/guard";
import { token } from "@/app/_duels/token";
import { PRESET_LABELS } from "@/app/_words/presets";
import type { DuelRequest, Offer } from "@/lib/duel/duel";
import { isRefusal, refuse } from "@/lib/refusal";
import { renewSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import {
  acceptDuel,
  actInDuel,
  createDuel,
  withdrawDuel,
  type DuelReply,
} from "@/lib/server/duels/play";

const number = z.int().positive();
const call = z.object({
  token,
  request: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("turn"), number, seen: z.int().min(0), move: z.string().max(16) }),
    z.object({ kind: z.literal("rematch"), number }),
    z.object({ kind: z.literal("leave") }),
  ]),
});

/** Makes an invitation, and opens its page. */
export async function invite(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(
    z.object({ offer: z.enum(Object.keys(PRESET_LABELS) as Offer[]) }),
    form,
    async ({ offer }) => {
      const made = await asPlayerOrGuest(form, (session) => createDuel(context(), session, offer));
      return isRefusal(made) ? made : redirect(`/duel/${made}`);
    },
  );
}

/** Accepts an invitation. Its page then shows the board, or why there is none. */
export async function accept(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(z.object({ token }), form, async ({ token }) => {
    const refusal = await asPlayerOrGuest(form, (session) => acceptDuel(context(), session, token));
    refresh();
    return refusal;
  });
}

/** Withdraws an invitation. If it has just been accepted, its page shows the board instead. */
export async function withdraw(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardPlayer(z.object({ token }), form, async ({ token }, { id }) => {
    if (await withdrawDuel(context(), id, token)) redirect("/duel?withdrawn");
    refresh();
    return refuse("duel-taken");
  });
}

/** Takes a turn, asks for a rematch or leaves. */
export async function act(sent: { token: string; request: DuelRequest }): Promise<DuelReply> {
  return guardSession(call, sent, async ({ token, request }, session) => {
    const reply = await actInDuel(context(), session, token, request);
    if (!isRefusal(reply)) await renewSession(session);
    return reply;
  });
}
