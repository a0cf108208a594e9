"use server";

import { z } from "zod";
import { aPlayerOrNewGuest, aSession } from "@/app/_transport/actions/callers";
import { noFields } from "@/app/_transport/actions/fields";
import type { FormReply } from "@/app/_transport/actions/reply";
import { runAction, runQuietAction } from "@/app/_transport/actions/run-action";
import type { Reply } from "@/lib/refusal";
import { context } from "@/lib/server/context";
import type { Submission } from "@/lib/server/sprint/receipts";
import {
  finishSprint,
  noteAnswers,
  startSprint,
  type Deal,
  type ScoredRun,
} from "@/lib/server/sprint/sprints";
import { MAX_ANSWERS } from "@/lib/sprint/run";

const MAX_SIGNATURE_LENGTH: number = 100;

const receipt = z.object({
  arrivedAt: z.int().nonnegative(),
  signature: z.string().max(MAX_SIGNATURE_LENGTH),
});

const submission = z.object({
  answers: z
    .string()
    .max(MAX_ANSWERS)
    .regex(/^[1d0]*$/),
  id: z.int().positive(),
  receipt: receipt.optional(),
});

/**
 * Deals a timed run. The server deals and scores a run, but the browser times it. That makes two
 * requests a run, so a slow connection costs the player no time between answers.
 */
export async function dealRun(_previous: FormReply, form: FormData): Promise<Reply<Deal>> {
  return runAction(aPlayerOrNewGuest, noFields, form, (_input, session) =>
    startSprint(context(), session),
  );
}

/** Scores a run's answers. Sending them again does no harm. */
export async function sendAnswers(sent: Submission): Promise<Reply<ScoredRun>> {
  return runAction(aSession, submission, sent, (answered, session) =>
    finishSprint(context(), session, answered),
  );
}

/** Stores the answers so far of a run in a contest. */
export async function sendAnswersSoFar(sent: Submission): Promise<Reply> {
  return runQuietAction(aSession, submission, sent, (answered, session) =>
    noteAnswers(context(), session, answered),
  );
}
