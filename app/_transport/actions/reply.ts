import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import type { NoticeName } from "@/app/_ui/words/notices";
import type { Refusal } from "@/lib/refusal";
import type { RecoveryCode } from "@/lib/server/account/recovery";
import type { TeacherInvitation } from "@/lib/server/classes/teachers";
import type { RoundQuestion } from "@/lib/server/classes/tournaments/closing";

/**
 * A form's successful reply: notices to show, a recovery code or invitation to show only once, or a
 * question that must be answered first.
 */
export type Confirmation = {
  notices: NoticeName[];
  secret?: RecoveryCode;
  invitation?: TeacherInvitation;
  question?: RoundQuestion;
};

/** A form's reply. A refusal's `name` refills the name field, for a browser without JavaScript. */
export type FormReply = null | Confirmation | (Refusal & { name?: string });

/** A server action that a form can call. */
export type FormAction = (previous: FormReply, form: FormData) => Promise<FormReply>;

/** Re-renders the current page in the action's response, with an optional notice. */
export function redraw(notice?: NoticeName): FormReply {
  refresh();
  return notice ? { notices: [notice] } : null;
}

/**
 * Redirects to a page that shows a notice at its top. The notice is ignored unless it is listed
 * with that path in `app/_shell/notice-in-address.ts`.
 */
export function redirectWithNotice(
  path: string,
  notice: NoticeName,
  parameters: Record<string, string> = {},
): never {
  // The random stamp is the notice's React key, so that a repeated notice is announced again.
  const stamp = crypto.randomUUID().slice(0, 8);
  redirect(`${path}?${new URLSearchParams({ ...parameters, notice, stamp })}`);
}
