"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { anyone } from "@/app/_actions/callers";
import { destination } from "@/app/_actions/fields";
import type { FormReply } from "@/app/_actions/reply";
import { runAction } from "@/app/_actions/run-action";
import { revokeGuest } from "@/lib/server/accounts/guests";
import { endSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { settleGuestDuels } from "@/lib/server/duels/seats";

/** Signs this browser out. */
export async function signOut(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, z.object({ next: destination }), form, async ({ next }, session) => {
    await settleGuestDuels(context().db, session, null);
    if (session?.kind === "guest") await revokeGuest(context(), session);
    await endSession();
    redirect(next);
  });
}
