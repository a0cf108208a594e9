"use client";

import { askForGuest } from "@/app/_features/account/ask-for-guest";
import type { FormReply } from "@/app/_transport/actions/reply";
import type { Reply } from "@/lib/refusal";
import { accept, invite } from "./invitation-actions";

// A visitor gets a guest's cookie in one request, and a seat in another. If both came in one reply
// and that was lost, the seat would be held by a guest whom no browser could sign in as.

/** Makes an invitation, once this browser is signed in. */
export async function inviteAsSomeone(previous: FormReply, form: FormData): Promise<FormReply> {
  const refusal = await becomeSomeone(form);
  return refusal ?? invite(previous, form);
}

/** Accepts an invitation, once this browser is signed in. */
export async function acceptAsSomeone(previous: FormReply, form: FormData): Promise<FormReply> {
  const refusal = await becomeSomeone(form);
  return refusal ?? accept(previous, form);
}

/** Asks for a guest's cookie, unless the form was drawn for a player. */
async function becomeSomeone(form: FormData): Promise<Reply> {
  return form.has("viewer") ? null : askForGuest();
}
