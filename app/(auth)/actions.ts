"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { NEW_GAME, safeDestination } from "@/lib/accounts/destination";
import { isRefusal, type Refusal } from "@/lib/refusal";
import { createAccount } from "@/lib/server/accounts/sign-in";
import { issuePass, readPass } from "@/lib/server/auth/cookie";
import { signInWithPassword, signOutHere } from "@/lib/server/auth/sign-in";
import { context } from "@/lib/server/context";
import { clientAddress, guard, secretText, text, type FormState } from "../_actions/guard";
import { openGame } from "../_actions/open-game";

const next = z.string().default("/").transform(safeDestination);
const credentials = z.object({ name: text, password: secretText, next });

/** Creates an account and signs in to it. */
export async function signUp(_previous: FormState, form: FormData): Promise<FormState> {
  return guard(credentials, form, async ({ name, password, next }) => {
    const pass = await createAccount(context(), { name, password, address: await clientAddress() });
    if (isRefusal(pass)) return { ...pass, name };
    await issuePass(pass);
    return proceedTo(next);
  });
}

/** Signs in with a name and a password. */
export async function signIn(_previous: FormState, form: FormData): Promise<FormState> {
  return guard(credentials, form, async ({ name, password, next }) => {
    const refusal = await signInWithPassword(name, password);
    return refusal ? { ...refusal, name } : proceedTo(next);
  });
}

/** Signs this browser out. */
export async function signOut(): Promise<FormState> {
  await signOutHere();
  redirect("/");
}

/** Takes someone who has just signed in to where they were going. */
async function proceedTo(destination: string): Promise<Refusal> {
  return destination === NEW_GAME
    ? openGame(await readPass(), { mode: "classic" })
    : redirect(destination);
}
