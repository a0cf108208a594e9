"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { guardAccount, guardPlayer, rowId, text, type FormReply } from "@/app/_actions/guard";
import { RETURN_MINUTES } from "@/lib/classes/limits";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import type { Session } from "@/lib/server/accounts/session";
import { findAccess, type Need } from "@/lib/server/classes/access";
import {
  createClass,
  deleteClass,
  renameClass,
  replaceCode,
  setOpen,
} from "@/lib/server/classes/classes";
import { closeContest, dealContest, openContest } from "@/lib/server/classes/contests";
import { removeMember, renameMember } from "@/lib/server/classes/members";
import { createReturnCode } from "@/lib/server/classes/return-codes";
import { context } from "@/lib/server/context";
import type { Deal } from "@/lib/server/sprints/sprints";

const inClass = z.object({ classId: rowId });
const onPupil = inClass.extend({ id: rowId });
const [named, sure] = [{ name: text }, { sure: z.literal("on") }];

/** Creates a class, and opens its page. */
export async function newClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardAccount(z.object(named), form, async ({ name }, session) => {
    const id = await createClass(context(), session, name);
    return isRefusal(id) ? id : redirect(`/classes/${id}`);
  });
}

/** Renames a class. */
export async function setClassName(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", inClass.extend(named), form, async ({ classId, name }) =>
    redraw(await renameClass(context(), classId, name), "The class is renamed."),
  );
}

/** Closes joining, or opens it again. */
export async function setJoining(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass(
    "teacher",
    inClass.extend({ open: z.stringbool() }),
    form,
    async ({ classId, open }) => redraw(await setOpen(context(), classId, open)),
  );
}

/** Changes a class's code. */
export async function changeCode(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", inClass, form, async ({ classId }) =>
    redraw(await replaceCode(context(), classId), "The old code no longer works."),
  );
}

/** Deletes a class. */
export async function removeClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", inClass.extend(sure), form, async ({ classId }) => {
    await deleteClass(context(), classId);
    redirect("/classes?deleted");
  });
}

/** Renames a pupil, in this class alone. */
export async function renamePupil(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", onPupil.extend(named), form, async ({ name, ...place }) =>
    redraw(await renameMember(context(), place, name), "The pupil is renamed."),
  );
}

/** Takes a pupil out of the class. */
export async function removePupil(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", onPupil.extend(sure), form, async ({ classId, id }) =>
    (await removeMember(context(), { classId, id }))
      ? redirect(`/classes/${classId}?removed`)
      : refuse("not-found"),
  );
}

/** Shows a code that puts a guest back in their place. */
export async function showReturnCode(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", onPupil, form, async (place, teacher) => {
    const code = await createReturnCode(context(), teacher.id, place);
    const done = `On the page for joining, they press “Been here before?” and type this within ${RETURN_MINUTES} minutes.`;
    return isRefusal(code) ? code : { done, secret: { code, id: String(place.id) } };
  });
}

/** Starts a contest. */
export async function startContest(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", inClass, form, async ({ classId }) =>
    redraw(await openContest(context(), classId)),
  );
}

/** Ends the contest early. */
export async function endContest(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("teacher", inClass, form, async ({ classId }) =>
    redraw(await closeContest(context(), classId)),
  );
}

/** Deals a pupil the contest's run. */
export async function enterContest(_previous: FormReply, form: FormData): Promise<Deal | Refusal> {
  return guardClass("pupil", inClass, form, ({ classId }, session) =>
    dealContest(context(), session, classId),
  );
}

/** Takes the player out of a class. */
export async function leaveClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return guardClass("pupil", inClass.extend(sure), form, async ({ classId }, { id }) => {
    await removeMember(context(), { classId, playerId: id });
    redirect("/classes?left");
  });
}

/** Like `guardPlayer`, for work that needs a class's teacher or one of its pupils. */
function guardClass<Input extends { classId: number }, Reply>(
  need: Need,
  schema: z.ZodType<Input>,
  form: FormData,
  work: (input: Input, session: Session) => Promise<Reply>,
): Promise<Reply | Refusal> {
  return guardPlayer(schema, form, async (input, session) =>
    (await findAccess(context(), session, input.classId, need))
      ? work(input, session)
      : refuse("not-found"),
  );
}

/** Redraws the page after a change, unless the change was refused. */
function redraw(refusal: Refusal | null | void, done?: string): FormReply {
  if (refusal) return refusal;
  refresh();
  return done ? { done } : null;
}
