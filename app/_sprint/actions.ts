"use server";

import { z } from "zod";
import { asPlayerOrGuest, guard, guardSession, type FormReply } from "@/app/_actions/guard";
import type { Refusal } from "@/lib/refusal";
import { context } from "@/lib/server/context";
import {
  finishSprint,
  startSprint,
  type Deal,
  type ScoredRun,
  type Submission,
} from "@/lib/server/sprints/sprints";
import { MAX_ANSWERS } from "@/lib/sprint/run";

const submission = z.object({
  answers: z
    .string()
    .max(MAX_ANSWERS)
    .regex(/^[1d0]*$/),
  id: z.int().positive(),
});

/** Deals a timed run. */
export async function dealRun(_previous: FormReply, form: FormData): Promise<Deal | Refusal> {
  return guard(z.object({}), form, () =>
    asPlayerOrGuest(form, (session) => startSprint(context(), session)),
  );
}

/** Scores a run's answers. Sending them again does no harm. */
export async function sendAnswers(sent: Submission): Promise<ScoredRun | Refusal> {
  return guardSession(submission, sent, (checked, session) =>
    finishSprint(context(), session, checked),
  );
}
