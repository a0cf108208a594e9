"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { MODES } from "@/lib/ranking/modes";
import type { Mode } from "@/lib/ranking/ranked-game";
import { endSession, readSession, renewSession } from "@/lib/server/auth/session";
import { guard, type FormState } from "./guard";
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
    return openGame(session, request);
  });
}

/** Signs this browser out. */
export async function signOut(): Promise<FormState> {
  await endSession();
  redirect("/");
}
