"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { NEW_GAME, safeDestination } from "@/lib/accounts/destination";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import { recoverAccount } from "@/lib/server/accounts/recovery";
import { createAccount } from "@/lib/server/accounts/sign-in";
import { issuePass, readPass } from "@/lib/server/auth/cookie";
import { enabledProviders } from "@/lib/server/auth/providers";
import { beginProviderSignIn, signInWithPassword, signOutHere } from "@/lib/server/auth/sign-in";
import { context } from "@/lib/server/context";
import { clientAddress, guard, secretText, text, type FormState } from "../_actions/guard";
import { openGame } from "../_actions/open-game";
import { wishForGame } from "../_actions/wish";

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

/** Sends the browser to sign in at GitHub or Google. */
export async function continueWith(_previous: FormState, form: FormData): Promise<FormState> {
  return guard(
    z.object({ provider: z.enum(["github", "google"]), next }),
    form,
    async ({ provider, next }) => {
      if (!enabledProviders(context().settings).includes(provider)) return refuse("not-found");
      if (next === NEW_GAME) await wishForGame();
      redirect(await beginProviderSignIn(provider, next));
    },
  );
}

/** Sets a new password with a recovery code, and signs in. */
export async function recover(_previous: FormState, form: FormData): Promise<FormState> {
  return guard(credentials.extend({ code: text }), form, async ({ next, ...typed }) => {
    const pass = await recoverAccount(context(), { ...typed, address: await clientAddress() });
    if (isRefusal(pass)) return { ...pass, name: typed.name };
    await issuePass(pass);
    return proceedTo(next === "/" ? "/account?recovered" : next);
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
