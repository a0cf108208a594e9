"use server";

import { inClass, ticked } from "@/app/_transport/actions/fields";
import { redraw, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import type { Reply } from "@/lib/refusal";
import { closeContest, openContest } from "@/lib/server/classes/contest/contests";
import { dealContest, type ContestDeal } from "@/lib/server/classes/contest/entries";
import { context } from "@/lib/server/context";
import { aMember, theTeacher } from "../callers";

const contest = inClass.extend({ noLives: ticked.optional() });

/** Starts a contest. */
export async function startContest(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, contest, form, async ({ noLives }, teacher) => {
    const refusal = await openContest(context(), teacher, noLives !== undefined);
    return refusal ?? redraw();
  });
}

/** Ends the contest early. */
export async function endContest(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, inClass, form, async (_input, teacher) => {
    await closeContest(context(), teacher);
    return redraw();
  });
}

/** Deals a pupil their entry in the contest. */
export async function enterContest(
  _previous: FormReply,
  form: FormData,
): Promise<Reply<ContestDeal>> {
  return runAction(aMember, inClass, form, (_input, { member, session }) =>
    dealContest(context(), session, member),
  );
}
