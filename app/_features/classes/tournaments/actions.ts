"use server";

import { z } from "zod";
import { inClass, rowId, ticked } from "@/app/_transport/actions/fields";
import { redraw, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { MAX_PUPILS, MAX_ROUNDS } from "@/lib/classes/limits";
import { PRESET_NAMES } from "@/lib/game/presets";
import { isRefusal, type Reply } from "@/lib/refusal";
import type { RoundQuestion } from "@/lib/server/classes/tournaments/closing";
import {
  beginRound,
  closeTournament,
  openTournament,
  setReady,
} from "@/lib/server/classes/tournaments/rounds";
import { context } from "@/lib/server/context";
import { aMember, theTeacher } from "../callers";

const starting = inClass.extend({ preset: z.enum(PRESET_NAMES) });
const readiness = inClass.extend({ ready: z.stringbool() });
const onRound = inClass.extend({
  id: rowId,
  round: z.coerce.number().int().min(0).max(MAX_ROUNDS),
  sure: ticked.optional().transform(Boolean),
  stalledShown: z.coerce.number().int().min(0).max(MAX_PUPILS).optional(),
  gone: z.array(rowId).max(MAX_PUPILS).optional(),
});

/** Starts a tournament, which then waits for pupils to be ready. */
export async function startTournament(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, starting, form, async ({ preset }, teacher) => {
    const refusal = await openTournament(context(), teacher, preset);
    return refusal ?? redraw();
  });
}

/** Pairs the next round. */
export async function nextRound(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, onRound, form, async (request, teacher) =>
    answerOrAsk(await beginRound(context(), teacher, request)),
  );
}

/** Ends the tournament. */
export async function endTournament(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, onRound, form, async (request, teacher) =>
    answerOrAsk(await closeTournament(context(), teacher, request)),
  );
}

/** Records that a member is ready for the next round, or is sitting out. */
export async function sayReady(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aMember, readiness, form, async ({ ready }, { member }) => {
    const refusal = await setReady(context(), member, ready);
    return refusal ?? redraw();
  });
}

/** Returns the refusal or the question for the teacher if there is one, and otherwise refreshes. */
function answerOrAsk(reply: Reply<RoundQuestion | null>): FormReply {
  if (isRefusal(reply)) return reply;
  return reply ? { notices: [], question: reply } : redraw();
}
