"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { keyOf } from "@/lib/accounts/name";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import {
  changePassword,
  deletePlayer,
  renamePlayer,
  revokePasses,
} from "@/lib/server/accounts/manage";
import type { Pass } from "@/lib/server/accounts/players";
import { createRecoveryCode } from "@/lib/server/accounts/recovery";
import { issuePass } from "@/lib/server/auth/cookie";
import { signOutHere } from "@/lib/server/auth/sign-in";
import { context } from "@/lib/server/context";
import { clientAddress, guardPlayer, secretText, text, type FormState } from "../_actions/guard";

const named = z.object({ name: text });
const passwords = z.object({ current: secretText, password: secretText });
const noFields = z.object({});

/** Changes the player's name. */
export async function rename(_previous: FormState, form: FormData): Promise<FormState> {
  return guardPlayer(named, form, async ({ name }, player) =>
    carryOnWith(await renamePlayer(context(), player, name), "Your name is changed."),
  );
}

/** Changes the player's password. */
export async function setPassword(_previous: FormState, form: FormData): Promise<FormState> {
  return guardPlayer(passwords, form, async (typed, player) => {
    const pass = await changePassword(context(), player, {
      ...typed,
      address: await clientAddress(),
    });
    const code = player.recoveryHash
      ? " Your recovery code is cancelled: create a new one below."
      : "";
    return carryOnWith(
      pass,
      `Your password is changed, and every other device is signed out.${code}`,
    );
  });
}

/** Ends every sign-in but this one. */
export async function signOutEverywhere(_previous: FormState, form: FormData): Promise<FormState> {
  return guardPlayer(noFields, form, async (_, player) =>
    carryOnWith(await revokePasses(context(), player), "Every other device is signed out."),
  );
}

/** Creates a recovery code, and shows it this once. */
export async function newRecoveryCode(_previous: FormState, form: FormData): Promise<FormState> {
  return guardPlayer(noFields, form, async (_, player) => {
    const code = await createRecoveryCode(context(), player);
    return isRefusal(code)
      ? code
      : { done: "Write this down now. It won't be shown again.", secret: code };
  });
}

/** Deletes the account, once its name has been typed. */
export async function deleteAccount(_previous: FormState, form: FormData): Promise<FormState> {
  return guardPlayer(named, form, async ({ name }, player) => {
    if (keyOf(name) !== player.nameKey) return refuse("name-mismatch");
    await deletePlayer(context(), player.id);
    await signOutHere();
    redirect("/?deleted");
  });
}

/** Keeps this browser signed in after a change, which also redraws the page. */
async function carryOnWith(pass: Pass | Refusal, done: string): Promise<FormState> {
  if (isRefusal(pass)) return pass;
  await issuePass(pass);
  return { done };
}
