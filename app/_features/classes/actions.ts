"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { anAccount } from "@/app/_transport/actions/callers";
import { confirmedInClass, inClass, rowId, text } from "@/app/_transport/actions/fields";
import { redirectWithNotice, redraw, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { runGraveAction } from "@/app/_transport/actions/run-grave-action";
import { isRefusal } from "@/lib/refusal";
import {
  createClass,
  renameClass,
  replaceCode,
  setOpen,
  setRuleShown,
} from "@/lib/server/classes/classes";
import { endMembership, renameMember } from "@/lib/server/classes/members";
import { keepForAYear } from "@/lib/server/classes/unused";
import { context } from "@/lib/server/context";
import { aMember, theTeacher } from "./callers";

const named = z.object({ name: text });
const className = inClass.extend({ name: text });
const joining = inClass.extend({ open: z.stringbool() });
const showing = inClass.extend({ shown: z.stringbool() });
const pupilName = inClass.extend({ id: rowId, name: text });

/** Creates a class, and opens its page. */
export async function newClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anAccount, named, form, async ({ name }, { session }) => {
    const id = await createClass(context(), session, name);
    if (isRefusal(id)) return id;
    redirect(`/classes/${id}`);
  });
}

/** Renames a class. */
export async function setClassName(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, className, form, async ({ name }, teacher) => {
    const refusal = await renameClass(context(), teacher, name);
    return refusal ?? redraw("class-renamed");
  });
}

/** Closes joining, or opens it again. */
export async function setJoining(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, joining, form, async ({ open }, teacher) => {
    await setOpen(context(), teacher, open);
    return redraw();
  });
}

/** Shows a class's pupils the rule and its proof, or hides them again. */
export async function showRule(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, showing, form, async ({ shown }, teacher) => {
    await setRuleShown(context(), teacher, shown);
    return redraw();
  });
}

/** Changes a class's code. */
export async function changeCode(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, inClass, form, async (_input, teacher) => {
    await replaceCode(context(), teacher);
    return redraw("code-changed");
  });
}

/** Records that the teacher wants to keep a class that has gone unused for a year. */
export async function keepClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, inClass, form, async (_input, teacher) => {
    await keepForAYear(context(), teacher);
    redirectWithNotice(`/classes/${teacher.classId}`, "class-kept");
  });
}

/** Renames a pupil, in this class alone. */
export async function renamePupil(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, pupilName, form, async ({ id, name }, teacher) => {
    const refusal = await renameMember(context(), teacher, id, name);
    return refusal ?? redraw("pupil-renamed");
  });
}

/** Takes the player out of a class. */
export async function leaveClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(aMember, confirmedInClass, form, async (_input, { member }, proved) => {
    const refusal = await endMembership(proved, member);
    if (refusal) return refusal;
    // The layout must be re-rendered, so that it stops listening to this class.
    refresh();
    redirectWithNotice("/classes", "class-left");
  });
}
