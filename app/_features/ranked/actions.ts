"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { aPlayerOrNewGuest } from "@/app/_transport/actions/callers";
import { rowId } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { MODES } from "@/lib/modes/modes";
import type { Mode } from "@/lib/modes/ranked-game";
import { isRefusal } from "@/lib/refusal";
import { context } from "@/lib/server/context";
import { startGame } from "@/lib/server/ranked/start";

const startRequest = z.object({
  mode: z.enum(Object.keys(MODES) as Mode[]),
  day: z.iso.date().optional(),
  taskId: rowId.optional(),
});

/**
 * Starts or resumes the player's next ranked game and redirects to it. If there is none to play, it
 * redirects to the page that says why.
 */
export async function play(_previous: FormReply, form: FormData): Promise<FormReply> {
  const game = await runAction(aPlayerOrNewGuest, startRequest, form, (request, session) =>
    startGame(context(), session, request),
  );
  if (!isRefusal(game)) redirect(`/play/${game.id}`);
  if (game.refusal === "too-many-unfinished") redirectWithNotice("/games", game.refusal);
  if (game.refusal === "new-day") redirectWithNotice("/daily", game.refusal);
  if (game.refusal === "day-complete") redirect("/daily");
  if (game.refusal === "ladder-complete") redirect("/ladder");
  return game;
}
