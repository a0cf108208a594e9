"use server";

import { refresh } from "next/cache";
import { z } from "zod";
import { anAccount, aPlayer, clientAddress } from "@/app/_transport/actions/callers";
import { noFields, secretText, text } from "@/app/_transport/actions/fields";
import { redirectWithNotice, redraw, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { runGraveAction } from "@/app/_transport/actions/run-grave-action";
import type { NoticeName } from "@/app/_ui/words/notices";
import { keyOf } from "@/lib/account/name";
import { isRefusal, refuse, type Reply } from "@/lib/refusal";
import { changePassword, renamePlayer, revokeSessions } from "@/lib/server/account/manage";
import { setNickname } from "@/lib/server/account/nickname";
import { createRecoveryCode } from "@/lib/server/account/recovery";
import type { Session } from "@/lib/server/account/session";
import type { Viewer } from "@/lib/server/account/viewer";
import { dropCookie, startSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { deletePlayer } from "@/lib/server/delete-player";

const named = z.object({ name: text });
const nicknamed = z.object({ nickname: text });
const passwords = z.object({ current: secretText, password: secretText });
const leaving = named.extend({ classesMayGo: z.stringbool().default(false) });

/** Changes the player's name. */
export async function rename(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(anAccount, named, form, async ({ name }, { session }, proved) => {
    const renamed = await renamePlayer(proved, session, name);
    return staySignedIn(renamed, ["name-changed"]);
  });
}

/** Changes what a guest is called in their duels. */
export async function changeNickname(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aPlayer, nicknamed, form, async ({ nickname }, { session, viewer }) => {
    if (viewer.kind !== "guest") return refuse("bad-request");
    const refusal = await setNickname(context(), session, nickname);
    return refusal ?? redraw("nickname-saved");
  });
}

/** Changes the player's password. */
export async function setPassword(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anAccount, passwords, form, async (typed, { session, viewer }) => {
    const address = await clientAddress();
    const changed = await changePassword(context(), session, { ...typed, address });
    return staySignedIn(changed, ["password-changed", ...revokedWithSessions(viewer)]);
  });
}

/** Ends every sign-in but this one. */
export async function signOutEverywhere(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(anAccount, noFields, form, async (_input, { session, viewer }, proved) => {
    const remaining = await revokeSessions(proved, session);
    return staySignedIn(remaining, ["others-signed-out", ...revokedWithSessions(viewer)]);
  });
}

/** Creates a recovery code, and shows it this once. */
export async function newRecoveryCode(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(
    anAccount,
    noFields,
    form,
    async (_input, { session }, proved): Promise<FormReply> => {
      const secret = await createRecoveryCode(proved, session);
      refresh();
      return isRefusal(secret) ? secret : { notices: ["recovery-code-made"], secret };
    },
  );
}

/** Deletes the account, once its name has been typed. Only a teacher can delete a pupil. */
export async function deleteAccount(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(
    aPlayer,
    leaving,
    form,
    async ({ name, classesMayGo }, { viewer }, proved) => {
      if (viewer.kind === "pupil") return refuse("pupil");
      if (keyOf(name) !== keyOf(viewer.name)) return refuse("name-mismatch");
      const refusal = await deletePlayer(proved, viewer.id, classesMayGo);
      if (refusal) {
        // The player has become a class's only teacher since the page was rendered. Refresh it, so
        // that it warns that the class would be deleted too.
        refresh();
        return refusal;
      }
      await dropCookie();
      redirectWithNotice("/", "account-deleted");
    },
  );
}

/** Asks the player to prove who they are, then re-renders a page that needs that proof. */
export async function confirmPresence(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(aPlayer, noFields, form, async () => redraw());
}

/** Lists what else a player loses when their other sign-ins are ended. */
function revokedWithSessions({ recoveryCodeId, isAdmin }: Viewer): NoticeName[] {
  const notices: NoticeName[] = [];
  if (recoveryCodeId) notices.push("recovery-code-cancelled");
  if (isAdmin) notices.push("admin-locked");
  return notices;
}

/**
 * Writes the session that an account change returned to this browser's cookie, or passes on its
 * refusal. Setting the cookie also re-renders the page.
 */
async function staySignedIn(session: Reply<Session>, notices: NoticeName[]): Promise<FormReply> {
  if (isRefusal(session)) return session;
  await startSession(session);
  return { notices };
}
