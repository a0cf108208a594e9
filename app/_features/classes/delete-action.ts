"use server";

import { confirmedInClass } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runGraveAction } from "@/app/_transport/actions/run-grave-action";
import { deleteClass } from "@/lib/server/classes/deleting";
import { theTeacher } from "./callers";

/** Deletes a class, with its pupils and their games. */
export async function deleteWholeClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, confirmedInClass, form, async (_input, teacher, proved) => {
    await deleteClass(proved, teacher);
    redirectWithNotice("/classes", "class-deleted");
  });
}
