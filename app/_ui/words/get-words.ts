import { getFormatter, getTranslations } from "next-intl/server";
import type { Words } from "./words";

/** Gives the request's words to server code that can't call a hook. */
export async function getWords(): Promise<Words> {
  return { t: await getTranslations(), format: await getFormatter() };
}
