"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { MODES } from "@/lib/ranking/modes";
import type { Mode } from "@/lib/ranking/ranked-game";
import { isRefusal, type RefusalName } from "@/lib/refusal";
import { revokeSessions } from "@/lib/server/accounts/manage";
import { endSession, readSession } from "@/lib/server/auth/session";
import { context } from "@/lib/server/context";
import { startGame } from "@/lib/server/games/start";
import { asPlayerOrGuest, guard, next, type FormReply } from "./guard";

/** The page that explains each of these refusals, and shows what to do instead. */
const EXPLAINED_AT: Partial<Record<RefusalName, string>> = {
  "too-many-unfinished": "/games?full",
  "ladder-complete": "/ladder",
  "day-complete": "/daily",
  "new-day": "/daily?changed",
};

const startRequest = z.object({
  mode: z.enum(Object.keys(MODES) as Mode[]),
  day: z.iso.date().optional(),
});

/** Opens the player's next ranked game. */
export async function play(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(startRequest, form, async (request) => {
    const game = await asPlayerOrGuest(form, (session) => startGame(context(), session, request));
    if (!isRefusal(game)) redirect(`/play/${game.id}`);
    const page = EXPLAINED_AT[game.refusal];
    return page ? redirect(page) : game;
  });
}

/** Signs this browser out. */
export async function signOut(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guard(z.object({ next }), form, async ({ next }) => {
    const session = await readSession();
    if (session?.guest) await revokeSessions(context(), session);
    await endSession();
    redirect(next);
  });
}
