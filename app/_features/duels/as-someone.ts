"use client";

import { askForGuest } from "@/app/_features/account/ask-for-guest";
import type { FormReply } from "@/app/_transport/actions/reply";
import { readStored, removeStored, store } from "@/app/_ui/browser/storage";
import type { Reply } from "@/lib/refusal";
import { accept, invite } from "./invitation-actions";

// A visitor gets a guest's cookie in one request, and a seat in the duel in a second. If one
// request did both and its response was lost, the seat would belong to a guest whose cookie no
// browser has.

const ATTEMPT_KEY: string = "invitation-attempt";

/** Makes an invitation, first signing a visitor in as a guest. */
export async function inviteAsSomeone(previous: FormReply, form: FormData): Promise<FormReply> {
  const refusal = await becomeSomeone(form);
  const attempt = readStored<string>(ATTEMPT_KEY) ?? String(Math.random());
  store(ATTEMPT_KEY, attempt);
  form.set("attempt", attempt);
  return refusal ?? invite(previous, form);
}

/** Notes that the tab has its invitation, so that the next "Create link" is not taken for a retry. */
export function forgetAttempt(): void {
  removeStored(ATTEMPT_KEY);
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
