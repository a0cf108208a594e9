"use server";

import { z } from "zod";
import { confirmedInClass, rowId, ticked } from "@/app/_transport/actions/fields";
import { redirectWithNotice, redraw, type FormReply } from "@/app/_transport/actions/reply";
import { runGraveAction } from "@/app/_transport/actions/run-grave-action";
import { replaceAllCards, replaceCard } from "@/lib/server/classes/cards";
import { removeMember } from "@/lib/server/classes/members";
import { theTeacher } from "../callers";

const onPupil = z.object({ classId: rowId, id: rowId });
const removal = onPupil.extend({ sure: ticked });

/** Gives a pupil a new card, in place of their old one. */
export async function newCard(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, onPupil, form, async ({ id }, teacher, proved) => {
    const refusal = await replaceCard(proved, teacher, id);
    return refusal ?? redraw("card-replaced");
  });
}

/** Gives every pupil a new card. */
export async function newCardsForAll(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, confirmedInClass, form, async (_input, teacher, proved) => {
    await replaceAllCards(proved, teacher);
    return redraw("cards-replaced");
  });
}

/** Takes a member out of the class. A pupil is deleted, with their games. */
export async function removeFromClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, removal, form, async ({ id }, teacher, proved) => {
    const refusal = await removeMember(proved, teacher, id);
    if (refusal) return refusal;
    redirectWithNotice(`/classes/${teacher.classId}/pupils`, "pupil-removed");
  });
}
