"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { anAccount, anAdmin, aPlayer, clientAddress } from "@/app/_transport/actions/callers";
import { noFields, rowId, secretText, text, ticked } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { runGraveAction } from "@/app/_transport/actions/run-grave-action";
import { isRefusal, refuse } from "@/lib/refusal";
import {
  enterAdminKey,
  lockAdmin,
  renameAnyPlayer,
  resetPassword,
  setHidden,
} from "@/lib/server/account/admin";
import { startSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { deletePlayer } from "@/lib/server/delete-player";

const adminKey = z.object({ key: secretText });
const newName = z.object({ id: rowId, name: text });
const newPassword = z.object({ id: rowId, password: secretText });
const hiding = z.object({ id: rowId, hidden: z.stringbool() });
const removal = z.object({ id: rowId, sure: ticked });

/** Opens `/admin` in this browser for an hour, if the key is right. */
export async function unlockAdmin(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anAccount, adminKey, form, async ({ key }, { session }) => {
    if (!context().settings.MARK_ADMIN_KEY) return refuse("not-found");
    const admin = await enterAdminKey(context(), session, key, await clientAddress());
    if (isRefusal(admin)) return admin;
    await startSession(admin);
    redirect("/admin");
  });
}

/** Gives up the admin's rights until the key is entered again. */
export async function lock(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aPlayer, noFields, form, async (_input, { session }) => {
    await lockAdmin(context(), session);
    // Clear the unlock time in this cookie too, or entering the key on another device would unlock
    // this browser again.
    await startSession({ ...session, unlockedAt: undefined });
    redirect("/admin");
  });
}

/** Renames any player. */
export async function adminRename(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(anAdmin, newName, form, async ({ id, name }, _admin, proved) => {
    const player = await renameAnyPlayer(proved, id, name);
    if (isRefusal(player)) return player;
    redirectWithNotice("/admin", "player-renamed", { q: player.name });
  });
}

/** Gives any player a new password. */
export async function adminSetPassword(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(
    anAdmin,
    newPassword,
    form,
    async (input, admin, proved): Promise<FormReply> => {
      const session = await resetPassword(proved, input.id, input.password);
      if (isRefusal(session)) return session;
      // A reset signs the player out everywhere, which an admin who resets their own would not want.
      if (session.id === admin.session.id) await startSession(session);
      return { notices: ["password-set"] };
    },
  );
}

/** Takes any player off the public leaderboards, or puts them back. */
export async function adminHide(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(anAdmin, hiding, form, async ({ id, hidden }, _admin, proved) => {
    const player = await setHidden(proved, id, hidden);
    if (isRefusal(player)) return player;
    redirectWithNotice("/admin", hidden ? "player-hidden" : "player-shown", { q: player.name });
  });
}

/** Removes any player. */
export async function adminRemove(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(anAdmin, removal, form, async ({ id }, _admin, proved) => {
    await deletePlayer(proved, id);
    redirectWithNotice("/admin", "player-removed");
  });
}
