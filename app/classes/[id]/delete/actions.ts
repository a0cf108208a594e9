"use server";

import { z } from "zod";
import { rowId, secretText, ticked } from "@/app/_actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_actions/reply";
import { runAction } from "@/app/_actions/run-action";
import { theTeacherInPerson } from "@/app/_classes/callers";
import { deleteClass } from "@/lib/server/classes/deleting";
import { context } from "@/lib/server/context";

const confirmed = z.object({ classId: rowId, sure: ticked, password: secretText.default("") });

/** Deletes a class, with its pupils and their games. */
export async function deleteWholeClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacherInPerson, confirmed, form, async (_input, teacher) => {
    await deleteClass(context(), teacher);
    redirectWithNotice("/classes", "class-deleted");
  });
}
