import { redirect } from "next/navigation";
import type { NextRequest } from "next/server";
import { safeDestination } from "@/lib/account/destination";
import { LANGUAGE_PARAMETERS, LANGUAGE_ROUTE } from "@/lib/language-link.mjs";
import { rememberLanguage } from "@/lib/server/language/choice";
import { parseLanguage } from "@/lib/server/language/matching";

/**
 * Handles a link with `?lang=`, which is redirected here. It sets the language cookie, if the
 * language is supported, and redirects back to the page without the parameter.
 */
export async function GET({ nextUrl }: NextRequest): Promise<never> {
  const query = new URLSearchParams(nextUrl.search);
  const [asked = ""] = LANGUAGE_PARAMETERS.flatMap((name) => query.getAll(name));
  const language = parseLanguage(asked);
  if (language) await rememberLanguage(language);
  for (const name of LANGUAGE_PARAMETERS) query.delete(name);
  const path = nextUrl.pathname.slice(LANGUAGE_ROUTE.length) || "/";
  redirect(safeDestination(`${path}?${query}`));
}
