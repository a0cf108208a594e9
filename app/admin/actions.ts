"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import {
  clientAddress,
  guardAccount,
  guardPlayer,
  rowId,
  secretText,
  text,
  type FormReply,
} from "@/app/_actions/guard";
import { isRefusal, refuse } from "@/lib/refusal";
import {
  enterAdminKey,
  lockAdmin,
  renameAnyPlayer,
  resetPassword,
  setHidden,
} from "@/lib/server/accounts/admin";
import { deletePlayer } from "@/lib/server/accounts/manage";
import type { Session } from "@/lib/server/accounts/session";
import { startSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";

const onPlayer = z.object({ id: rowId });

/** Makes the player an admin, if the key is right. */
export async function unlockAdmin(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAccount(z.object({ key: secretText }), form, async ({ key }, session) => {
    if (!context().settings.MARK_ADMIN_KEY) return refuse("not-found");
    const result = await enterAdminKey(context(), session, key, await clientAddress());
    return isRefusal(result) ? result : redirect("/admin");
  });
}

/** Gives up the admin's rights until the key is entered again. */
export async function lock(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardPlayer(z.object({}), form, async (_, session) => {
    await lockAdmin(context(), session);
    redirect("/admin");
  });
}

/** Renames any player. */
export async function adminRename(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAdmin(onPlayer.extend({ name: text }), form, async ({ id, name }) => {
    const result = await renameAnyPlayer(context(), id, name);
    return isRefusal(result) ? result : showPlayer(result.name, "renamed");
  });
}

/** Gives any player a new password. */
export async function adminSetPassword(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAdmin(
    onPlayer.extend({ password: secretText }),
    form,
    async ({ id, password }, admin) => {
      const session = await resetPassword(context(), id, password);
      if (isRefusal(session)) return session;
      if (id === admin.id) await startSession(session);
      return { done: "The password is set. They can sign in with it straight away." };
    },
  );
}

/** Takes any player off the public leaderboards, or puts them back. */
export async function adminHide(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAdmin(onPlayer.extend({ hidden: z.stringbool() }), form, async ({ id, hidden }) => {
    const result = await setHidden(context(), id, hidden);
    return isRefusal(result) ? result : showPlayer(result.name, hidden ? "hidden" : "shown");
  });
}

/** Removes any player. */
export async function adminRemove(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAdmin(onPlayer.extend({ sure: z.literal("on") }), form, async ({ id }) => {
    await deletePlayer(context(), id);
    redirect("/admin?removed");
  });
}

/** Goes to a player's tools, with word of what was just done. */
function showPlayer(name: string, done: "renamed" | "hidden" | "shown"): never {
  redirect(`/admin?${new URLSearchParams({ q: name })}&${done}`);
}

/** Like `guardPlayer`, for work that needs an admin. */
function guardAdmin<Input>(
  schema: z.ZodType<Input>,
  form: FormData,
  work: (input: Input, admin: Session) => Promise<FormReply>,
): Promise<FormReply> {
  return guardPlayer(schema, form, async (input, session, { isAdmin }) =>
    isAdmin ? work(input, session) : refuse("not-admin"),
  );
}
