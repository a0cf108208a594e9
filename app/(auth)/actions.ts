"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { clientAddress, guard, next, secretText, text, type FormReply } from "@/app/_actions/guard";
import { isRefusal, type Refusal } from "@/lib/refusal";
import { recoverAccount } from "@/lib/server/accounts/recovery";
import type { Session } from "@/lib/server/accounts/session";
import { checkPassword, createAccount } from "@/lib/server/accounts/sign-in";
import { readSession, startSession } from "@/lib/server/auth/session";
import { context, type Context } from "@/lib/server/context";

const credentials = z.object({ name: text, password: secretText, next });

/** Creates an account and signs in to it. */
export async function signUp(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(credentials, form, (typed) => enter(typed, createAccount));
}

/** Signs in with a name and a password. */
export async function signIn(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(credentials, form, (typed) => enter(typed, checkPassword));
}

/** Sets a new password with a recovery code, and signs in. */
export async function recover(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(credentials.extend({ code: text }), form, ({ next, ...typed }) =>
    enter(
      { ...typed, next: `/account?recovered&${new URLSearchParams({ next })}` },
      recoverAccount,
    ),
  );
}

/** Signs this browser in if `check` agrees, and takes it to where it was going. */
async function enter<Typed extends { name: string; next: string }>(
  typed: Typed,
  check: (ctx: Context, typed: Typed & { address: string }) => Promise<Session | Refusal>,
): Promise<FormReply> {
  const origin = { address: await clientAddress(), current: await readSession() };
  const session = await check(context(), { ...typed, ...origin });
  if (isRefusal(session)) return { ...session, name: typed.name };
  await startSession(session);
  return redirect(typed.next);
}
