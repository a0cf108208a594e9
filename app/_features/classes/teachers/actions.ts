"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { anAccount } from "@/app/_transport/actions/callers";
import { confirmedInClass, inClass, rowId } from "@/app/_transport/actions/fields";
import { redirectWithNotice, redraw, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { runGraveAction } from "@/app/_transport/actions/run-grave-action";
import { isRefusal } from "@/lib/refusal";
import {
  acceptInvitation,
  inviteTeacher,
  removeColleague,
  stopTeaching,
  withdrawInvitation,
} from "@/lib/server/classes/teachers";
import { context } from "@/lib/server/context";
import { theTeacher } from "../callers";
import { invitationToken } from "./token";

const onColleague = confirmedInClass.extend({ id: rowId });
const invited = z.object({ token: invitationToken });

/** Returns the invitation for a colleague to teach the class, creating it if there is none. */
export async function addTeacher(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, inClass, form, async (_input, teacher, proved) => {
    const invitation = await inviteTeacher(proved, teacher);
    refresh();
    return isRefusal(invitation) ? invitation : { notices: [], invitation };
  });
}

/** Withdraws the class's invitation to teach, so that its link stops working. */
export async function withdrawTeacherLink(
  _previous: FormReply,
  form: FormData,
): Promise<FormReply> {
  return runAction(theTeacher, inClass, form, async (_input, teacher) => {
    await withdrawInvitation(context().db, teacher);
    return redraw();
  });
}

/** Accepts an invitation to teach, and opens the class. */
export async function startTeaching(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anAccount, invited, form, async ({ token }, { session }) => {
    const classId = await acceptInvitation(context(), session, token);
    if (isRefusal(classId)) return classId;
    redirect(`/classes/${classId}`);
  });
}

/** Leaves a class to its other teachers. */
export async function leaveTeaching(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, confirmedInClass, form, async (_input, teacher, proved) => {
    const refusal = await stopTeaching(proved, teacher);
    if (refusal) return refusal;
    redirectWithNotice("/classes", "teaching-left");
  });
}

/** Takes a colleague off a class. */
export async function removeTeacher(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, onColleague, form, async ({ id }, teacher, proved) => {
    const refusal = await removeColleague(proved, teacher, id);
    return refusal ?? redraw();
  });
}
