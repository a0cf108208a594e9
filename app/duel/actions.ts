"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { aPlayer, aPlayerOrNewGuest, aSession } from "@/app/_actions/callers";
import { redirectWithNotice, type FormReply } from "@/app/_actions/reply";
import { runAction } from "@/app/_actions/run-action";
import { token } from "@/app/_duels/token";
import type { DuelRequest } from "@/lib/duel/duel";
import { isRefusal } from "@/lib/refusal";
import { renewSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { acceptDuel, createDuel, withdrawDuel } from "@/lib/server/duels/invitations";
import { actInDuel, type DuelReply } from "@/lib/server/duels/play";
import { offerSchema } from "@/lib/server/duels/state";

const offered = z.object({ offer: offerSchema });
const addressed = z.object({ token });
const number = z.int().positive();
const requested = addressed.extend({
  request: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("turn"), number, seen: z.int().min(0), move: z.string().max(16) }),
    z.object({ kind: z.literal("rematch"), number }),
    z.object({ kind: z.literal("leave") }),
  ]),
});

/** Makes an invitation, and opens its page. */
export async function invite(_previous: FormReply, form: FormData): Promise<FormReply> {
  const made = await runAction(aPlayerOrNewGuest, offered, form, ({ offer }, session) =>
    createDuel(context(), session, offer),
  );
  if (isRefusal(made)) return made;
  // The visitor may just have become a guest, and a redirect alone would keep the old header.
  refresh();
  redirect(`/duel/${made}`);
}

/** Accepts an invitation. Its page then shows the board, or why there is none. */
export async function accept(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aPlayerOrNewGuest, addressed, form, async ({ token }, session) => {
    const refusal = await acceptDuel(context(), session, token);
    refresh();
    return refusal;
  });
}

/** Withdraws an invitation. If it has just been accepted, its page shows the board instead. */
export async function withdraw(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aPlayer, addressed, form, async ({ token }, { session }) => {
    const refusal = await withdrawDuel(context(), session.id, token);
    if (!refusal) redirectWithNotice("/duel", "invitation-withdrawn");
    refresh();
    return refusal;
  });
}

/** Takes a turn, asks for a rematch or leaves. */
export async function act(sent: { token: string; request: DuelRequest }): Promise<DuelReply> {
  return runAction(aSession, requested, sent, async ({ token, request }, session) => {
    const reply = await actInDuel(context(), session, token, request);
    if (!reply.own) return reply;
    await renewSession(session);
    // A tab opened under version 0.2 doesn't look for the duel in a refusal, so it is sent the page.
    if (isRefusal(reply)) refresh();
    return reply;
  });
}
