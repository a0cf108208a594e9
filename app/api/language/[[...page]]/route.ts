import { redirect } from "next/navigation";
import type { NextRequest } from "next/server";
import { safeDestination } from "@/lib/account/destination";
import { LANGUAGE_PARAMETERS, LANGUAGE_ROUTE } from "@/lib/language-link.mjs";
import { rememberLanguage } from "@/lib/server/language/choice";
import { parseLanguage } from "@/lib/server/language/matching";

/** Remembers the language that a link asks for, if the site speaks it, and goes on to the link's page. */
export async function GET({ nextUrl }: NextRequest): Promise<never> {
  const query = new URLSearchParams(nextUrl.search);
  const [asked = ""] = LANGUAGE_PARAMETERS.flatMap((name) => query.getAll(name));
  const language = parseLanguage(asked);
  if (language) await rememberLanguage(language);
  for (const name of LANGUAGE_PARAMETERS) query.delete(name);
  const path = nextUrl.pathname.slice(LANGUAGE_ROUTE.length) || "/";
  redirect(safeDestination(`${path}?${query}`));
}
