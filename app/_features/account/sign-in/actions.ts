"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { anyone, clientAddress } from "@/app/_transport/actions/callers";
import { destination, secretText, text } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { isRefusal } from "@/lib/refusal";
import { recoverAccount } from "@/lib/server/account/recovery";
import { checkPassword, createAccount } from "@/lib/server/account/sign-in";
import { readDeviceTokens } from "@/lib/server/auth/device-cookie";
import { startSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";

const credentials = z.object({ name: text, password: secretText, next: destination });
const recovery = credentials.extend({ code: text });

/** Creates an account and signs in to it. A guest's games come too. */
export async function signUp(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, credentials, form, async ({ name, password, next }, current) => {
    const address = await clientAddress();
    const session = await createAccount(context(), { name, password, address, current });
    if (isRefusal(session)) return { ...session, name };
    await startSession(session);
    redirect(next);
  });
}

/** Signs in with a name and a password. */
export async function signIn(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, credentials, form, async ({ name, password, next }) => {
    const address = await clientAddress();
    const deviceTokens = await readDeviceTokens();
    const session = await checkPassword(context(), { name, password, address, deviceTokens });
    if (isRefusal(session)) return { ...session, name };
    await startSession(session);
    redirect(next);
  });
}

/** Sets a new password with a recovery code, signs in, and opens the page that makes a new code. */
export async function recover(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, recovery, form, async ({ name, password, code, next }) => {
    const address = await clientAddress();
    const deviceTokens = await readDeviceTokens();
    const session = await recoverAccount(context(), {
      name,
      password,
      code,
      address,
      deviceTokens,
    });
    if (isRefusal(session)) return { ...session, name };
    await startSession(session);
    redirectWithNotice("/account", "account-recovered", { next });
  });
}
