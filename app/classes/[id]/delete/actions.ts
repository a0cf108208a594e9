"use server";

import { confirmedInClass } from "@/app/_actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_actions/reply";
import { runGraveAction } from "@/app/_actions/run-grave-action";
import { theTeacher } from "@/app/_classes/callers";
import { deleteClass } from "@/lib/server/classes/deleting";

/** Deletes a class, with its pupils and their games. */
export async function deleteWholeClass(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runGraveAction(theTeacher, confirmedInClass, form, async (_input, teacher, proved) => {
    await deleteClass(proved, teacher);
    redirectWithNotice("/classes", "class-deleted");
  });
}
