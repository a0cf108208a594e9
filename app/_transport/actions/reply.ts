import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import type { NoticeName } from "@/app/_ui/words/notices";
import type { Refusal } from "@/lib/refusal";
import type { RecoveryCode } from "@/lib/server/account/recovery";
import type { TeacherInvitation } from "@/lib/server/classes/teachers";
import type { RoundQuestion } from "@/lib/server/classes/tournaments/closing";

/** What a form should say it did, any code or invitation to show this once, and anything to ask first. */
export type Confirmation = {
  notices: NoticeName[];
  secret?: RecoveryCode;
  invitation?: TeacherInvitation;
  question?: RoundQuestion;
};

/** A form's reply. A refusal's `name` fills that field again where there is no JavaScript to keep it. */
export type FormReply = null | Confirmation | (Refusal & { name?: string });

/** A server action that a form can call. */
export type FormAction = (previous: FormReply, form: FormData) => Promise<FormReply>;

/** Sends the page again with the reply, so that it shows the change. */
export function redraw(notice?: NoticeName): FormReply {
  refresh();
  return notice ? { notices: [notice] } : null;
}

/** Goes to a page, with a notice to show above it. List the pair in `notice-in-address.ts`. */
export function redirectWithNotice(
  path: string,
  notice: NoticeName,
  parameters: Record<string, string> = {},
): never {
  // The stamp is new each time, so that the page can tell a second notice from the one it shows.
  const stamp = crypto.randomUUID().slice(0, 8);
  redirect(`${path}?${new URLSearchParams({ ...parameters, notice, stamp })}`);
}
