import { getFormatter, getTranslations } from "next-intl/server";
import type { Words } from "./words";

/** The equivalent of `useWords` for async server code, which can't call hooks. */
export async function getWords(): Promise<Words> {
  return { t: await getTranslations(), format: await getFormatter() };
}
