import { cookies, headers } from "next/headers";
import { LANGUAGES, type Language } from "../../languages";
import { languageFor } from "./matching";

const COOKIE: string = "mark.language";
/** 400 days, the longest that browsers keep a cookie. */
const KEPT_SECONDS: number = 400 * 24 * 60 * 60;

/**
 * Gives this request's language: the one in the cookie, or else the best for `Accept-Language`. It
 * is in no URL path and no database row.
 */
export async function currentLanguage(): Promise<Language> {
  const chosen = (await cookies()).get(COOKIE)?.value;
  const known = LANGUAGES.find((language) => language === chosen);
  return known ?? languageFor((await headers()).get("accept-language"));
}

/** Stores the chosen language in a cookie. */
export async function rememberLanguage(language: Language): Promise<void> {
  const jar = await cookies();
  jar.set(COOKIE, language, { maxAge: KEPT_SECONDS, httpOnly: true, sameSite: "lax" });
}
