"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { aPlayer, aPlayerOrNewGuest } from "@/app/_transport/actions/callers";
import { text } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { isRefusal, type Reply } from "@/lib/refusal";
import { setNickname } from "@/lib/server/account/nickname";
import type { Session } from "@/lib/server/account/session";
import { context } from "@/lib/server/context";
import { acceptDuel, createDuel, withdrawDuel } from "@/lib/server/duels/invitations";
import { offerSchema } from "@/lib/server/duels/state";
import { token } from "./token";

const offered = z.object({
  offer: offerSchema,
  nickname: text.optional(),
  attempt: z.string().max(32).optional(),
});
const addressed = z.object({ token, nickname: text.optional() });

/** Makes an invitation, and opens its page. */
export async function invite(_previous: FormReply, form: FormData): Promise<FormReply> {
  const made = await runAction(
    aPlayerOrNewGuest,
    offered,
    form,
    async ({ offer, nickname, attempt }, session) => {
      const refusal = await takeNickname(session, nickname);
      return refusal ?? createDuel(context(), session, offer, attempt);
    },
  );
  if (isRefusal(made)) return made;
  // The visitor may just have become a guest, and a redirect alone would keep the old header.
  refresh();
  redirect(`/duel/${made}`);
}

/** Accepts an invitation. Its page then shows the board, or why there is none. */
export async function accept(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aPlayerOrNewGuest, addressed, form, async ({ token, nickname }, session) => {
    const badNickname = await takeNickname(session, nickname);
    if (badNickname) return badNickname;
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

/** Stores a guest's nickname, if their form had a field for one. */
async function takeNickname(session: Session, typed?: string): Promise<Reply> {
  return typed === undefined ? null : setNickname(context(), session, typed);
}
