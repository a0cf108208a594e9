"use client";

import { askForGuest } from "@/app/_features/account/ask-for-guest";
import type { FormReply } from "@/app/_transport/actions/reply";
import type { Reply } from "@/lib/refusal";
import { accept, invite } from "./invitation-actions";

// A visitor gets a guest's cookie in one request, and a seat in the duel in a second. If one
// request did both and its response was lost, the seat would belong to a guest whose cookie no
// browser has.

/** Makes an invitation, first signing a visitor in as a guest. */
export async function inviteAsSomeone(previous: FormReply, form: FormData): Promise<FormReply> {
  const refusal = await becomeSomeone(form);
  return refusal ?? invite(previous, form);
}

/** Accepts an invitation, first signing a visitor in as a guest. */
export async function acceptAsSomeone(previous: FormReply, form: FormData): Promise<FormReply> {
  const refusal = await becomeSomeone(form);
  return refusal ?? accept(previous, form);
}

/** Requests a guest's cookie, unless the form was rendered for a signed-in player. */
async function becomeSomeone(form: FormData): Promise<Reply> {
  return form.has("viewer") ? null : askForGuest();
}
