"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { leadingTo } from "@/lib/accounts/destination";
import { MODES } from "@/lib/ranking/modes";
import type { Mode } from "@/lib/ranking/ranked-game";
import { endSession, readSession, renewSession } from "@/lib/server/auth/session";
import { VIEWS } from "../_components/modes/views";
import { guard, sendToSignIn, type FormState } from "./guard";
import { openGame } from "./open-game";

const startRequest = z.object({
  mode: z.enum(Object.keys(MODES) as Mode[]),
  day: z.iso.date().optional(),
});

/** Opens the player's next ranked game. */
export async function play(_previous: FormState, form: FormData): Promise<FormState> {
  return guard(startRequest, form, async (request) => {
    const session = await readSession();
    if (session) await renewSession(session);
    const refusal = await openGame(session, request);
    if (refusal.refusal !== "signed-out") return refusal;
    return form.get("viewer")
      ? sendToSignIn()
      : redirect(leadingTo("/sign-up", VIEWS[request.mode].page));
  });
}

/** Signs this browser out. */
export async function signOut(_previous: FormState, form: FormData): Promise<FormState> {
  return guard(z.object({}), form, async () => {
    await endSession();
    redirect("/");
  });
}
