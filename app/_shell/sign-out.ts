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
    // A guest's cookie is all that can end their duels, so they keep it and try again.
    if (fault && session?.kind === "guest") return fault;
    // Even with the database away, the next person at this computer must not find it signed in.
    await dropCookie();
    if (fault) redirectWithNotice("/sign-in", "signed-out-here-only");
    redirect(next);
  });
}
