"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { anyone } from "@/app/_transport/actions/callers";
import { destination } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { dropCookie, endSession } from "@/lib/server/auth/session";
import { unavailable } from "@/lib/server/errors";

/** Ends this browser's sign-in. */
export async function signOut(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, z.object({ next: destination }), form, async ({ next }, session) => {
    const fault = await endSession(session).catch(unavailable);
    // Only a guest's cookie can call off their duels, so on a fault they keep it and try again.
    if (fault && session?.kind === "guest") return fault;
    // Drop the cookie even if the database is down, so that the next person here isn't signed in.
    await dropCookie();
    if (fault) redirectWithNotice("/sign-in", "signed-out-here-only");
    redirect(next);
  });
}
