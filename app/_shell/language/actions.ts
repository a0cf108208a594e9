"use server";

import { z } from "zod";
import { anyone } from "@/app/_transport/actions/callers";
import type { FormReply } from "@/app/_transport/actions/reply";
import { runAction } from "@/app/_transport/actions/run-action";
import { LANGUAGES } from "@/lib/languages";
import { rememberLanguage } from "@/lib/server/language/choice";

const choice = z.object({ language: z.enum(LANGUAGES) });

/**
 * Sets this browser's language cookie. Next then re-renders the page in place, keeping its state.
 */
export async function chooseLanguage(_previous: FormReply, form: FormData): Promise<FormReply> {
  return runAction(anyone, choice, form, async ({ language }) => {
    await rememberLanguage(language);
    return null;
  });
}
