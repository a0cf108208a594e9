"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import {
  clientAddress,
  guardAccount,
  guardPlayer,
  secretText,
  text,
  type FormReply,
} from "@/app/_actions/guard";
import { keyOf } from "@/lib/accounts/name";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import {
  changePassword,
  deletePlayer,
  renamePlayer,
  revokeSessions,
} from "@/lib/server/accounts/manage";
import { createRecoveryCode } from "@/lib/server/accounts/recovery";
import type { Session } from "@/lib/server/accounts/session";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { endSession, startSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";

const named = z.object({ name: text });
const passwords = z.object({ current: secretText, password: secretText });
const proof = z.object({ password: secretText.default("") });

/** Changes the player's name. */
export async function rename(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAccount(named, form, async ({ name }, session) =>
    carryOnWith(await renamePlayer(context(), session, name), "Your name is changed."),
  );
}

/** Changes the player's password. */
export async function setPassword(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAccount(passwords, form, async (typed, session, viewer) => {
    const address = await clientAddress();
    const changed = await changePassword(context(), session, { ...typed, address });
    const done = "Your password is changed, and every other device is signed out.";
    return carryOnWith(changed, done + describeLosses(viewer));
  });
}

/** Ends every sign-in but this one. */
export async function signOutEverywhere(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAccount(z.object({}), form, async (_, session, viewer) => {
    const done = "Every other device is signed out.";
    return carryOnWith(await revokeSessions(context(), session), done + describeLosses(viewer));
  });
}

/** Creates a recovery code, and shows it this once. */
export async function newRecoveryCode(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAccount(proof, form, async ({ password }, session) => {
    const address = await clientAddress();
    const secret = await createRecoveryCode(context(), session, { password, address });
    refresh();
    if (isRefusal(secret)) return secret;
    return { done: "Write this down now. It won't be shown again.", secret };
  });
}

/** Deletes the account, once its name has been typed. */
export async function deleteAccount(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardPlayer(named, form, async ({ name }, _, viewer) => {
    if (keyOf(name) !== keyOf(viewer.name)) return refuse("name-mismatch");
    await deletePlayer(context(), viewer.id);
    await endSession();
    redirect("/?deleted");
  });
}

/** Says what else went when a player's sign-ins were ended. */
function describeLosses({ recoveryCodeId, isAdmin }: Viewer): string {
  const code = recoveryCodeId ? " Your recovery code is cancelled: create a new one." : "";
  return isAdmin ? `${code} The admin page is locked again.` : code;
}

/** Keeps this browser signed in after a change, which also redraws the page. */
async function carryOnWith(session: Session | Refusal, done: string): Promise<FormReply> {
  if (isRefusal(session)) return session;
  await startSession(session);
  return { done };
}
