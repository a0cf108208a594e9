"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { isRefusal, refuse } from "@/lib/refusal";
import { enterAdminKey, isAdmin, resetPassword } from "@/lib/server/accounts/admin";
import { deletePlayer, renamePlayer } from "@/lib/server/accounts/manage";
import type { Player } from "@/lib/server/accounts/players";
import { issuePass } from "@/lib/server/auth/cookie";
import { context } from "@/lib/server/context";
import { clientAddress, guardPlayer, secretText, text, type FormState } from "../_actions/guard";

const id = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);

/** Makes the player an admin, if the key is right. */
export async function unlockAdmin(_previous: FormState, form: FormData): Promise<FormState> {
  return guardPlayer(z.object({ key: secretText }), form, async ({ key }, player) => {
    if (!context().settings.MARK_ADMIN_KEY) return refuse("not-found");
    const result = await enterAdminKey(context(), player, key, await clientAddress());
    return isRefusal(result) ? result : redirect("/admin");
  });
}

/** Renames any player. */
export async function adminRename(_previous: FormState, form: FormData): Promise<FormState> {
  return guardAdmin(z.object({ id, name: text }), form, async ({ id, name }) => {
    const result = await renamePlayer(context(), { id }, name);
    return isRefusal(result)
      ? result
      : redirect(`/admin?${new URLSearchParams({ q: result.name })}&renamed`);
  });
}

/** Gives any player a new password. */
export async function adminSetPassword(_previous: FormState, form: FormData): Promise<FormState> {
  return guardAdmin(
    z.object({ id, password: secretText }),
    form,
    async ({ id, password }, admin) => {
      const pass = await resetPassword(context(), id, password);
      if (isRefusal(pass)) return pass;
      if (id === admin.id) await issuePass(pass);
      return { done: "The password is set. They can sign in with it straight away." };
    },
  );
}

/** Removes any player. */
export async function adminRemove(_previous: FormState, form: FormData): Promise<FormState> {
  return guardAdmin(z.object({ id, sure: z.literal("on") }), form, async ({ id }) => {
    await deletePlayer(context(), id);
    redirect("/admin?removed");
  });
}

/** Like `guardPlayer`, for work that needs an admin. */
function guardAdmin<Input>(
  schema: z.ZodType<Input>,
  form: FormData,
  work: (input: Input, admin: Player) => Promise<FormState>,
): Promise<FormState> {
  return guardPlayer(schema, form, async (input, player) =>
    isAdmin(context(), player) ? work(input, player) : refuse("not-admin"),
  );
}
