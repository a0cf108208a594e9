"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { anyone, aPlayer, clientAddress } from "@/app/_actions/callers";
import { text } from "@/app/_actions/fields";
import type { FormReply } from "@/app/_actions/reply";
import { runAction } from "@/app/_actions/run-action";
import { isRefusal } from "@/lib/refusal";
import { startSession } from "@/lib/server/auth/session";
import { findByCode, joinClass } from "@/lib/server/classes/joining";
import { spendReturnCode } from "@/lib/server/classes/return-codes";
import { context } from "@/lib/server/context";

const coded = z.object({ code: text });
const joining = coded.extend({ name: text });

/** Joins a class, and opens its page. If someone else is in it on this browser, it shows who. */
export async function join(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(aPlayer, joining, form, async ({ name, code }, { session }) => {
    const classroom = await findByCode(context(), code, await clientAddress());
    if (isRefusal(classroom)) return classroom;
    const refusal = await joinClass(context(), session, classroom, name);
    if (!refusal) leaveFor(`/classes/${classroom.id}`, form);
    if (refusal.refusal === "someone-is-in") leaveFor(`/join/${classroom.code}`, form);
    return refusal;
  });
}

/** Signs this browser in as the guest whom a return code is for. */
export async function comeBack(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, coded, form, async ({ code }) => {
    const returned = await spendReturnCode(context(), code, await clientAddress());
    if (isRefusal(returned)) return returned;
    await startSession(returned.session);
    redirect(`/classes/${returned.classId}`);
  });
}

/**
 * Opens another page. A redirect keeps the header as it is, so if the form was drawn for a stranger,
 * who has since been given a guest's cookie, the header is drawn again too.
 */
function leaveFor(path: string, form: FormData): never {
  if (!form.get("viewer")) refresh();
  redirect(path);
}
