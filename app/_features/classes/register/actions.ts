"use server";

import { z } from "zod";
import { rowId, text } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { refuse } from "@/lib/refusal";
import { addPupils } from "@/lib/server/classes/pupils";
import { context } from "@/lib/server/context";
import { theTeacher } from "../callers";

const list = z.object({ classId: rowId, names: text });

/** Creates a pupil for each line of `names`, and redirects to the class. */
export async function addToRegister(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, list, form, async ({ names }, teacher) => {
    if (!names.trim()) return refuse("list-empty");
    const refusal = await addPupils(context(), teacher, names);
    if (refusal) return refusal;
    redirectWithNotice(`/classes/${teacher.classId}`, "pupils-added");
  });
}
