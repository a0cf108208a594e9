"use server";

import { z } from "zod";
import { rowId, text } from "@/app/_transport/actions/fields";
import { redirectWithNotice, type FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { MAX_LIST_LINES } from "@/lib/classes/limits";
import { isRefusal, refuse } from "@/lib/refusal";
import { addPupils } from "@/lib/server/classes/pupils";
import { context } from "@/lib/server/context";
import { theTeacher } from "../callers";

// Aliases are sent one to a line, each as a name, a tab and a fingerprint.
const alias = z
  .string()
  .transform((line) => line.split("\t"))
  .pipe(z.tuple([z.string(), z.string().regex(/^\w{1,7}$/)]));
const aliasLines = text
  .default("")
  .transform((lines) => lines.split(/[\r\n]+/).filter(Boolean))
  .pipe(z.array(alias).max(MAX_LIST_LINES));
const list = z.object({ classId: rowId, names: text, aliases: aliasLines });

/** Creates a pupil for each line of `names`, and redirects to the table. */
export async function addToRegister(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(theTeacher, list, form, async ({ names, aliases }, teacher) => {
    if (!names.trim() && aliases.length === 0) return refuse("list-empty");
    const added = await addPupils(context(), teacher, names, aliases);
    if (isRefusal(added)) return added;
    redirectWithNotice(
      `/classes/${teacher.classId}/pupils`,
      added.closedJoining ? "pupils-added-joining-closed" : "pupils-added",
    );
  });
}
